package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/** Draws the boss. It has no gauge: it sheds a plate of armour for each twelfth of its health. */
final class BossPainter {
  private static final int PLATES = 12;
  private static final int INRUSHING_SPARKS = 28;

  private BossPainter() {}

  static void paint(Frame frame, Enemy boss, Motion at) {
    boolean resting = boss.mood() == Mood.RESTING;
    int colour = EnemyPainter.tint(frame, boss);
    int hull = Colours.mix(colour, 0xff30303c, resting ? 0.55f : 0.1f);
    float size = 2.1f * Breed.BOSS.radius();
    float turn = frame.time() * (boss.mood() == Mood.ATTACKING ? 2.5f : resting ? 0.1f : 0.5f);
    frame.glow(at, 8, colour, resting ? 0.15f : 0.35f + 0.4f * boss.charge());
    blades(frame, boss, at, Colours.mix(Palette.STEEL, hull, 0.5f));
    frame.add(Hulls.of(Breed.BOSS), at, size, turn, hull);
    for (int plate = 0; plate < Math.ceil(PLATES * boss.vigour()); plate++) {
      // Five steps round each time, so that the gaps are spread.
      float angle = (float) (2 * Math.PI * 5 * plate / PLATES) - 0.6f * turn;
      frame.add(
          Hulls.of(Breed.MINION),
          around(at, angle, Breed.BOSS.radius() - 0.1f),
          1.35f,
          angle,
          Palette.STEEL);
    }
    Marks.gem(
        frame.easel(), boss.polarity(), at.x(), at.y(), resting ? 1 : 1.5f + 0.1f * frame.pulse(2));
    if (boss.flash() > 0) {
      frame.shine(
          Hulls.of(Breed.BOSS), at, size, turn, Colours.fade(Colours.WHITE, 0.05f * boss.flash()));
    }
    if (boss.mood() == Mood.WINDING_UP) {
      charging(frame, boss, at);
    }
  }

  /** They spread as it charges, and fold back as it rests. */
  private static void blades(Frame frame, Enemy boss, Motion at, int colour) {
    float spread =
        switch (boss.mood()) {
          case ATTACKING -> 1;
          case RESTING ->
              Math.max(0, 1 - 6 * boss.urge()) - 0.6f * (float) Math.sin(Math.PI * boss.urge());
          case WINDING_UP -> boss.charge();
          default -> 0;
        };
    for (int blade = 3; blade >= 1; blade--) {
      for (int side : new int[] {-1, 1}) {
        float angle = side * blade * (0.47f + 0.14f * spread + 0.015f * frame.pulse(0.5f));
        Motion middle = around(at, angle, 2.5f + 0.25f * blade);
        frame.glow(
            around(at, angle, 4 + 0.55f * blade),
            0.9f + 0.5f * spread,
            Palette.of(boss.polarity()),
            0.9f);
        frame.add(Hulls.BLADE, middle, 3 + 0.6f * blade, angle, colour);
      }
    }
  }

  private static void charging(Frame frame, Enemy boss, Motion at) {
    for (int spark = 0; spark < INRUSHING_SPARKS; spark++) {
      float out = 1 - (1.6f * frame.time() + 0.37f * spark) % 1;
      Motion from = around(at, 2.4f * spark, 1 + 9 * out);
      frame
          .easel()
          .shine(
              Sprite.GLOW,
              from.x(),
              from.y(),
              2.6f,
              0.35f,
              2.4f * spark,
              Colours.fade(
                  Palette.pale(spark % 2 == 0 ? Polarity.AZURE : Polarity.AMBER, 0.3f),
                  1.3f - out));
    }
    frame.shine(
        Marks.frame(boss.polarity()),
        at,
        22 - 17 * boss.charge(),
        0,
        Colours.fade(Palette.of(boss.polarity()), 0.7f * boss.charge()));
    frame.glow(at, 1 + 3.5f * boss.charge(), Colours.WHITE, 0.9f);
  }

  private static Motion around(Motion middle, float angle, float radius) {
    return Motion.at(
        middle.x() + radius * (float) Math.cos(angle),
        middle.y() + radius * (float) Math.sin(angle),
        0);
  }
}
