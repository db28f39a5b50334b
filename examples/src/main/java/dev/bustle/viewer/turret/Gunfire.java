package dev.bustle.viewer.turret;

import dev.bustle.entities.Query1;
import dev.bustle.entities.Query2;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.turret.TurretGame;
import dev.bustle.turret.TurretGame.Blast;
import dev.bustle.turret.TurretGame.Cannon;
import dev.bustle.viewer.draw.Particles;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.sound.Speaker;
import dev.bustle.viewer.sound.Tone;
import java.util.TreeMap;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Draws the turret and its blasts, with their sparks, scorches and sounds. */
final class Gunfire {
  private static final int FIRE = 0xffff8a2e;
  private static final int MOST_SCORCHES = 40;
  private static final float MUZZLE = 2.2f;
  private static final Tone BOOM = Tone.of(Tone.Wave.NOISE, 900, 60, 0.45f).withVolume(0.35f);

  private final World world;
  private final Speaker speaker;
  private final Particles particles;
  private final Query2<Blast, Transform> blasts;
  private final Query1<Transform> cannons;

  /** Where blasts were, by the tick at which they began. */
  private final TreeMap<Long, Vector3f> scorches = new TreeMap<>();

  Gunfire(World world, Speaker speaker, Particles particles) {
    this.world = world;
    this.speaker = speaker;
    this.particles = particles;
    blasts = world.query().read(Blast.class).read(Transform.class);
    cannons = world.query().with(Cannon.class).read(Transform.class);
  }

  /** Sets off the effects of blasts that are new. */
  void update() {
    long now = world.ticks();
    scorches.tailMap(now, false).clear();
    blasts.forEach(
        (blast, at) -> {
          Vector3f place = new Vector3f(at.x(), at.z(), 0);
          if (scorches.putIfAbsent(now - blast.age(), place) == null
              && blast.age() < TurretGame.BLAST_TICKS / 2) {
            particles.burst(place, 40, 4 * TurretGame.BLAST_RADIUS, 0.55f, 0.8f, FIRE);
            speaker.play(BOOM, at.x() / TurretGame.CANNON_RANGE);
          }
        });
    while (scorches.size() > MOST_SCORCHES) {
      scorches.pollFirstEntry();
    }
  }

  void addScorches(Sprites sprites) {
    scorches.forEach(
        (tick, at) -> {
          float left = 1 - (float) (world.ticks() - tick) * TurretGame.DT / 15;
          sprites.add(Sprite.GLOW, at.x, at.y, 5, 5, 0, Colours.fade(0x90000000, left));
        });
  }

  void addTurret(Sprites sprites, boolean standing) {
    sprites.add(Art.BASE, 0, 0, 3.1f, 3.1f, 0, standing ? Colours.WHITE : 0xff50403c);
    cannons.forEach(
        barrel -> {
          float angle = (float) Math.PI / 2 - barrel.yaw();
          long sinceShot = scorches.isEmpty() ? Long.MAX_VALUE : world.ticks() - scorches.lastKey();
          float recoil = -0.3f * Math.max(0, 1 - (float) sinceShot / 14);
          float x = recoil * (float) Math.cos(angle);
          sprites.add(
              Art.CANNON, x, recoil * (float) Math.sin(angle), 4.2f, 4.2f, angle, Colours.WHITE);
        });
  }

  /** A blast is drawn from its age alone, so it pauses and rewinds with the game. */
  void addBlasts(Sprites sprites, float alpha) {
    blasts.forEach(
        (blast, at) -> {
          float spent = Math.min(1, (blast.age() + alpha) / TurretGame.BLAST_TICKS);
          float left = (1 - spent) * (1 - spent);
          float radius = TurretGame.BLAST_RADIUS * (1 - left * left);
          sprites.glow(at.x(), at.z(), 2.4f * radius + 2, Colours.fade(0x90ff5a1e, left));
          sprites.glow(at.x(), at.z(), radius + 1, Colours.fade(0xffffd890, left));
          sprites.shine(
              Sprite.RING, at.x(), at.z(), 2 * radius, 2 * radius, 0, Colours.fade(FIRE, left));
          float flash = Math.max(0, 1 - 6 * spent);
          Vector2f muzzle = new Vector2f(at.x(), at.z()).normalize(MUZZLE);
          float angle = (float) Math.atan2(at.z(), at.x());
          float length = muzzle.distance(at.x(), at.z());
          int shot = Colours.fade(0xffbff2ff, flash);
          sprites.shine(
              Sprite.GLOW,
              (muzzle.x + at.x()) / 2,
              (muzzle.y + at.z()) / 2,
              1.6f * length,
              0.5f,
              angle,
              shot);
          sprites.glow(muzzle.x, muzzle.y, 1.2f, shot);
        });
  }
}
