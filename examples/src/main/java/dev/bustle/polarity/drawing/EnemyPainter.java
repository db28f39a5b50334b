package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Tags;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/** Draws enemies, with the signs of what each is about to do, and all shots. */
final class EnemyPainter {
  private static final float LEFT = (float) Math.PI;

  private final Query2<Enemy, Motion> enemies;
  private final Query2<Shot, Motion> hostile;
  private final Query2<Shot, Motion> friendly;

  EnemyPainter(World world) {
    enemies = world.query().read(Enemy.class).read(Motion.class);
    hostile = world.query().read(Shot.class).read(Motion.class).with(Tags.Hostile.class);
    friendly = world.query().read(Shot.class).read(Motion.class).without(Tags.Hostile.class);
  }

  void paintEnemies(Frame frame) {
    enemies.forEach(
        (enemy, at) -> {
          if (enemy.breed() == Breed.BOSS) {
            BossPainter.paint(frame, enemy, frame.place(at));
          }
        });
    enemies.forEach(
        (enemy, at) -> {
          if (enemy.breed() != Breed.BOSS && Arena.holds(at, 1.5f)) {
            enemy(frame, enemy, frame.place(at));
          }
        });
    friendly.forEach(
        (shot, motion) -> {
          Motion at = frame.place(motion);
          frame
              .easel()
              .shine(
                  Sprite.GLOW,
                  at.x(),
                  at.y(),
                  2,
                  0.9f,
                  0,
                  Colours.fade(Palette.of(shot.polarity()), 0.5f));
          frame
              .easel()
              .shine(
                  Marks.shot(shot.polarity()),
                  at.x() - 0.35f,
                  at.y(),
                  1.4f,
                  0.42f,
                  0,
                  Palette.pale(shot.polarity(), 0.3f));
        });
  }

  /** These come last, so that nothing hides a danger. */
  void paintHostileShots(Frame frame) {
    hostile.forEach(
        (shot, at) -> frame.glow(frame.place(at), 0.75f, Palette.of(shot.polarity()), 0.6f));
    hostile.forEach(
        (shot, motion) -> {
          Motion at = frame.place(motion);
          Marks.gem(frame.easel(), shot.polarity(), at.x(), at.y(), 2 * Shot.RADIUS);
        });
  }

  /** Flickers to the other polarity when a switch is near. */
  static int tint(Frame frame, Enemy enemy) {
    boolean wavers = enemy.urge() > 0.6f && frame.pulse(5) > 0.6f;
    return Palette.of(wavers ? enemy.polarity().opposite() : enemy.polarity());
  }

  private static void enemy(Frame frame, Enemy enemy, Motion at) {
    float radius = enemy.breed().radius();
    float size = 2.7f * radius;
    float angle = heading(frame, enemy, at);
    int tint = tint(frame, enemy);
    Sprite hull = Hulls.of(enemy.breed());
    telegraph(frame, enemy, at);
    frame.glow(at, 2.4f * radius, tint, 0.3f);
    if (enemy.breed() != Breed.BIRD && enemy.breed() != Breed.SENTRY) {
      float thrust = radius * (1.2f + 0.12f * at.speed() + 0.3f * frame.pulse(13));
      frame
          .easel()
          .shine(
              Sprite.GLOW,
              at.x() - 1.2f * radius * (float) Math.cos(angle),
              at.y() - 1.2f * radius * (float) Math.sin(angle),
              thrust,
              0.9f * radius,
              angle,
              tint);
    }
    float span =
        enemy.breed() == Breed.BIRD
            ? 0.8f + 0.25f * (float) Math.sin(16 * frame.time() + 9 * enemy.lane())
            : 1;
    frame.easel().add(hull, at.x(), at.y(), size, span * size, angle, tint);
    Marks.gem(frame.easel(), enemy.polarity(), at.x(), at.y(), 0.6f * radius);
    if (enemy.flash() > 0) {
      frame.shine(
          hull,
          at,
          size,
          angle,
          Colours.fade(Colours.WHITE, 0.6f * enemy.flash() / Enemy.FLASH_TICKS));
    }
    if (enemy.mood() == Mood.MENDING) {
      frame.glow(at, 2.5f, Palette.MENDING, 0.4f);
      Marks.dial(frame.easel(), at, 1.7f * radius, 20, enemy.vigour(), 0.18f, Palette.MENDING);
    }
  }

  private static float heading(Frame frame, Enemy enemy, Motion at) {
    float course = (float) Math.atan2(at.vy(), at.vx());
    return switch (enemy.breed()) {
      case DRONE, BIRD -> course;
      case SENTRY -> frame.time();
      case LANCER ->
          enemy.mood() == Mood.CALM
              ? LEFT
              : enemy.aim() + (enemy.mood() == Mood.RESTING ? 9 * frame.time() : 0);
      case RAIDER ->
          enemy.mood() == Mood.FLEEING
              ? course
              : enemy.mood() == Mood.CALM || enemy.mood() == Mood.MENDING
                  ? LEFT - 0.04f * at.vy()
                  : enemy.aim();
      default -> LEFT - 0.04f * at.vy();
    };
  }

  private static void telegraph(Frame frame, Enemy enemy, Motion at) {
    float charge = enemy.charge();
    float radius = enemy.breed().radius();
    int colour = Palette.of(enemy.polarity());
    if (enemy.mood() == Mood.WINDING_UP) {
      float reach = enemy.breed() == Breed.LANCER ? 24 : 7;
      float spread = enemy.breed() == Breed.GUNSHIP ? 0.45f : 0;
      for (float angle : new float[] {enemy.aim() - spread, enemy.aim() + spread}) {
        frame
            .easel()
            .ray(
                at.x(),
                at.y(),
                at.x() + reach * (float) Math.cos(angle),
                at.y() + reach * (float) Math.sin(angle),
                0.12f + 0.5f * charge * charge,
                Colours.fade(colour, 0.12f + 0.25f * charge));
      }
      frame.shine(
          Marks.frame(enemy.polarity()),
          at,
          radius * (8 - 5 * charge),
          0,
          Colours.fade(colour, charge));
    } else if (charge > 0.7f) {
      frame.glow(at, 3 * radius, Palette.pale(enemy.polarity(), 0.4f), (charge - 0.7f) / 0.3f);
    }
  }
}
