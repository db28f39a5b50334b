package dev.bustle.viewer.draw;

import dev.bustle.viewer.gl.Colours;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sparks and blasts. They are for show, and no part of a simulation. The oldest give way. */
public final class Particles {
  private static final int CAPACITY = 8192;
  private static final float DRAG_PER_SECOND = 3;

  private static final class Particle {
    final Vector3f place = new Vector3f();
    final Vector3f velocity = new Vector3f();
    Sprite sprite = Sprite.GLOW;
    float size;
    float growth;
    float age;
    float life;
    int colour;
  }

  private final List<Particle> pool = Stream.generate(Particle::new).limit(CAPACITY).toList();
  private final SplittableRandom random = new SplittableRandom(1);
  private final boolean flat;
  private int next;

  /** Flat particles stay at their z. */
  public Particles(boolean flat) {
    this.flat = flat;
  }

  /** Adds one light, which slows and fades. */
  public void emit(Vector3fc place, Vector3fc velocity, float size, float seconds, int colour) {
    add(Sprite.GLOW, place, size, -0.6f, seconds, colour).velocity.set(velocity);
  }

  /** Throws sparks in all directions, at up to a speed. */
  public void burst(
      Vector3fc place, int count, float speed, float size, float seconds, int colour) {
    for (int i = 0; i < count; i++) {
      add(Sprite.GLOW, place, size, -0.6f, seconds * random.nextFloat(0.5f, 1), colour)
          .velocity
          .set(random.nextGaussian(), random.nextGaussian(), flat ? 0 : random.nextGaussian())
          .normalize(speed * random.nextFloat(0.25f, 1));
    }
  }

  /** Adds a flash, a shock wave and sparks, which reach about as far as a radius. */
  public void explode(Vector3fc place, float radius, int colour) {
    add(Sprite.GLOW, place, 2 * radius, 0.6f, 0.3f, colour);
    add(Sprite.RING, place, 0.4f * radius, 4, 0.35f, Colours.fade(colour, 0.7f));
    burst(place, 14, 5 * radius, 0.4f * radius, 0.7f, colour);
  }

  private Particle add(
      Sprite sprite, Vector3fc place, float size, float growth, float life, int colour) {
    Particle particle = pool.get(next);
    next = (next + 1) % CAPACITY;
    particle.sprite = sprite;
    particle.place.set(place);
    particle.velocity.zero();
    particle.size = size;
    particle.growth = growth;
    particle.age = 0;
    particle.life = life;
    particle.colour = colour;
    return particle;
  }

  public void update(float seconds) {
    float drag = (float) Math.exp(-DRAG_PER_SECOND * seconds);
    for (Particle particle : pool) {
      if (particle.age < particle.life) {
        particle.age += seconds;
        particle.place.fma(seconds, particle.velocity.mul(drag));
      }
    }
  }

  public void addTo(Easel sprites) {
    for (Particle particle : pool) {
      if (particle.age < particle.life) {
        float spent = particle.age / particle.life;
        float size = particle.size * (1 + particle.growth * spent);
        int colour =
            Colours.fade(
                Colours.mix(Colours.WHITE, particle.colour, 0.4f + 3 * spent), 1 - spent * spent);
        Vector3f at = particle.place;
        sprites.atZ(at.z).shine(particle.sprite, at.x, at.y, size, size, 0, colour);
      }
    }
    sprites.atZ(0);
  }

  public void clear() {
    pool.forEach(particle -> particle.life = 0);
  }
}
