package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Query1;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Ship;
import dev.bustle.viewer.draw.Particles;
import dev.bustle.viewer.gl.Colours;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** Sparks, blasts, flashes and the camera's shake, set off by what happens in each tick. */
final class Effects {
  private static final int FIRE = 0xffff7a3c;
  private static final float CALM_PER_TICK = 0.88f;

  private final Particles particles = new Particles(true);
  private final Query1<Happening> happenings;
  private final Query2<Ship, Motion> ships;
  private final Query2<Enemy, Motion> enemies;
  private final SplittableRandom random = new SplittableRandom(1);
  private float shake;
  private float flash;
  private int flashColour;

  Effects(World world) {
    happenings = world.query().read(Happening.class);
    ships = world.query().read(Ship.class).read(Motion.class);
    enemies = world.query().read(Enemy.class).read(Motion.class);
  }

  void afterTick() {
    particles.update(Arena.DT);
    shake *= CALM_PER_TICK;
    flash *= 0.92f;
    happenings.forEach(this::setOff);
    ships.forEach(this::trail);
    enemies.forEach(this::trail);
  }

  void clear() {
    particles.clear();
    shake = 0;
    flash = 0;
  }

  /** Returns how far the camera may stray, in metres. */
  float shake() {
    return shake;
  }

  void paintParticles(Frame frame) {
    particles.addTo(frame.easel());
  }

  /** It lights the edges alone, which leaves the shots in plain sight. */
  void paintFlash(Frame frame) {
    if (flash > 0.02f) {
      frame
          .easel()
          .shine(
              Terrain.VIGNETTE,
              Arena.WIDTH / 2,
              0,
              Arena.WIDTH + 1,
              2 * Arena.TOP + 1,
              0,
              Colours.fade(flashColour, flash));
    }
  }

  private void setOff(Happening happening) {
    Vector3f at = new Vector3f(happening.x(), happening.y(), 0);
    int colour = Palette.of(happening.polarity());
    switch (happening.what()) {
      case SHOT -> particles.emit(at.add(0.3f, 0, 0), new Vector3f(3, 0, 0), 1.2f, 0.08f, colour);
      case ENEMY_SHOT ->
          particles.emit(
              at, new Vector3f(), 3.5f * Math.min(1.2f, happening.size()), 0.15f, colour);
      case SHOT_STOPPED -> particles.burst(at, 3, 4, 0.35f, 0.25f, colour);
      case HIT -> particles.burst(at, 3, 7, 0.35f, 0.25f, colour);
      case DOUBLE_HIT -> {
        particles.emit(at, new Vector3f(), 1.4f, 0.08f, Colours.fade(colour, 0.6f));
        particles.burst(at, 5, 12, 0.45f, 0.35f, colour);
      }
      case ABSORBED -> particles.emit(at, new Vector3f(), 1.6f, 0.25f, colour);
      case KILL -> kill(at, happening.size(), colour);
      case HURT -> {
        particles.burst(at, 22, 12, 0.5f, 0.5f, Palette.DANGER);
        jolt(0.3f, 0.8f, Palette.DANGER);
      }
      case SWITCH -> particles.burst(at, 14, 8, 0.35f, 0.3f, colour);
      case OVERHEAT -> particles.burst(at, 16, 4, 0.7f, 0.8f, Palette.DANGER);
      case SCRAP_GAINED -> particles.burst(at, 2, 6, 0.3f, 0.3f, Colours.WHITE);
      case SCRAP_LOST -> particles.burst(at, 14, 5, 0.5f, 0.8f, 0xff808890);
      case LAUNCH -> {
        particles.explode(at, 1 + happening.size() / 2, 0xffb8a8ff);
        jolt(0.3f, 0.5f, 0xffb8a8ff);
      }
      case WRECK, DEFEAT -> {
        kill(at, 1.6f, colour);
        jolt(0.6f, 1, Palette.DANGER);
      }
      case REVIVAL -> {
        particles.explode(at, 3, Palette.MENDING);
        jolt(0, 0.6f, Palette.MENDING);
      }
      case SEATED -> {
        particles.explode(at, 2.2f, colour);
        shake = Math.max(shake, 0.15f);
      }
      case GATE_OPEN -> curtain(at, Palette.GATE, 0.35f);
      case CHECKPOINT, VICTORY -> curtain(at, Palette.MENDING, 0);
      case BEAM_ON, WIND_UP -> {}
    }
  }

  private void kill(Vector3f at, float radius, int colour) {
    particles.explode(at, 2.2f * radius, colour);
    particles.burst(
        at, (int) (30 * radius * radius), 11 * radius, 0.9f * radius, 0.4f + 0.5f * radius, FIRE);
    shake = Math.max(shake, 0.2f * radius * radius);
    if (radius >= Breed.BOSS.radius()) {
      particles.explode(at, 14, Colours.WHITE);
      particles.burst(at, 400, 50, 0.6f, 3, colour);
      jolt(1, 1, Colours.WHITE);
    }
  }

  private void curtain(Vector3f at, int colour, float strength) {
    for (int y = -8; y <= 8; y++) {
      particles.burst(new Vector3f(at.x, y, 0), 7, 7, 0.5f, 0.9f, colour);
    }
    jolt(strength, 0.5f, colour);
  }

  private void jolt(float strength, float brightness, int colour) {
    shake = Math.max(shake, strength);
    flash = brightness;
    flashColour = colour;
  }

  private void trail(Ship ship, Motion at) {
    if (!ship.wrecked()) {
      puff(at, -0.8f, -7, 0.4f, 0.3f, Colours.fade(Palette.of(ship.polarity()), 0.45f));
    }
    if (ship.jam() > 0 && ship.jam() % 3 == 0) {
      puff(at, 0.7f, -1, 0.8f, 0.6f, 0x60c0c0c8);
    }
    if (ship.health() <= 0.3f * Ship.HEALTH
        && random.nextInt(4) == 0
        && (!ship.wrecked() || ship.grace() > 0)) {
      puff(at, 0, -4, 0.6f, 0.5f, FIRE);
    }
  }

  private void trail(Enemy enemy, Motion at) {
    if (enemy.breed() == Breed.LANCER && enemy.mood() == Mood.ATTACKING) {
      puff(at, 0, 0, 1.5f, 0.35f, Palette.of(enemy.polarity()));
    } else if (enemy.vigour() < 0.5f && enemy.breed().radius() > 0.6f && random.nextInt(4) == 0) {
      puff(
          at,
          random.nextFloat(-1, 1) * enemy.breed().radius(),
          3,
          0.8f * enemy.breed().radius(),
          0.5f,
          FIRE);
    }
  }

  private void puff(Motion from, float ahead, float speed, float size, float seconds, int colour) {
    particles.emit(
        new Vector3f(from.x() + ahead, from.y(), 0),
        new Vector3f(speed, random.nextFloat(-1.2f, 1.2f), 0),
        size,
        seconds,
        colour);
  }
}
