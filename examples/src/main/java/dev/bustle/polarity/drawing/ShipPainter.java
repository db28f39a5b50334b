package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Query2;
import dev.bustle.entities.World;
import dev.bustle.polarity.rules.Casualties;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Ship;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/** Draws the two ships, a wreck with its countdown, and the only gauges: their health. */
final class ShipPainter {
  static final float GAUGE_ROOM = 1.1f;

  private static final float SIZE = 1.65f;
  private static final int GAUGE_CELLS = 20;
  private static final float CELL = 0.36f;

  private final Query2<Ship, Motion> ships;

  ShipPainter(World world) {
    ships = world.query().read(Ship.class).read(Motion.class);
  }

  void paintShips(Frame frame, Outcome outcome) {
    ships.forEach(
        (ship, at) -> {
          if (!ship.wrecked()) {
            ship(frame, ship, frame.place(at));
          } else if (outcome == Outcome.RUNNING) {
            wreck(frame, ship, frame.place(at));
          }
        });
  }

  void paintGauges(Frame frame) {
    ships.forEach((ship, at) -> gauge(frame, ship));
  }

  private static void ship(Frame frame, Ship ship, Motion at) {
    Easel easel = frame.easel();
    int colour = Palette.of(ship.polarity());
    float thrust = Math.max(0.7f, 1.6f + 0.09f * at.vx() + 0.35f * frame.pulse(17));
    easel.shine(
        Sprite.GLOW, at.x() - 0.55f - 0.3f * thrust, at.y(), 1.5f * thrust, 0.7f, 0, colour);
    easel.shine(Sprite.GLOW, at.x() - 0.7f, at.y(), 0.7f * thrust, 0.35f, 0, Colours.WHITE);
    float swell = Math.max(0, 1 - ship.sinceSwitch() / 10f);
    frame.glow(at, 2, colour, 0.3f);
    frame.shine(
        Marks.frame(ship.polarity()), at, 2.6f + 1.2f * swell, 0, Colours.fade(colour, 0.85f));
    float opacity = ship.mercy() > 0 && ship.mercy() % 8 >= 4 ? 0.45f : 1;
    float bank = 1 - 0.2f * Math.abs(at.vy()) / Ship.SPEED;
    int hull = Colours.fade(Palette.ofSeat(ship.seat()), opacity);
    easel.add(Hulls.ship(ship.seat()), at.x(), at.y(), SIZE, SIZE * bank, 0.012f * at.vy(), hull);
    easel.shine(
        Hulls.ship(ship.seat()),
        at.x(),
        at.y(),
        SIZE,
        SIZE * bank,
        0.012f * at.vy(),
        Colours.fade(hull, 0.6f));
    Marks.gem(easel, ship.polarity(), at.x(), at.y(), 0.36f);
    if (ship.jam() > 0) {
      easel.glow(at.x() + 0.7f, at.y(), 0.7f + 0.2f * frame.pulse(6), Palette.DANGER);
    }
  }

  private static void wreck(Frame frame, Ship ship, Motion at) {
    Easel easel = frame.easel();
    float mended = (float) ship.mended() / Casualties.RESCUE_TICKS;
    float grace = (float) ship.grace() / (Casualties.RESCUE_TICKS + ship.mended());
    frame.glow(
        at, 3.2f, grace == 1 ? Palette.MENDING : Palette.DANGER, 0.25f + 0.4f * frame.pulse(3));
    // The dashes mark how near the partner must come, in the polarity that it must have.
    for (int dash = 0; dash < 28; dash++) {
      double angle = 2 * Math.PI * dash / 28 + 0.3 * frame.time();
      Polarity needed = ship.polarity().opposite();
      easel.shine(
          Sprite.RAY,
          at.x() + Beam.REACH * (float) Math.cos(angle),
          at.y() + Beam.REACH * (float) Math.sin(angle),
          0.6f,
          0.16f,
          (float) (angle + Math.PI / 2),
          Colours.fade(Palette.of(needed), 0.7f));
    }
    frame.add(
        Hulls.ship(ship.seat()),
        at,
        SIZE,
        1.5f * frame.time(),
        Colours.mix(0xff787880, Colours.WHITE, mended));
    Marks.gem(easel, ship.polarity(), at.x(), at.y(), 0.36f);
    Marks.dial(easel, at, 1.2f, 36, mended, 0.24f, Palette.MENDING);
    Marks.dial(easel, at, 1.6f, 36, grace < 1 ? grace : 0, 0.24f, Palette.DANGER);
  }

  private static void gauge(Frame frame, Ship ship) {
    Easel easel = frame.easel();
    float inwards = ship.seat() == 0 ? 1 : -1;
    float x = ship.seat() == 0 ? 0.8f : Arena.WIDTH - 0.8f;
    float y = Arena.TOP + GAUGE_ROOM / 2;
    float share = (float) ship.health() / Ship.HEALTH;
    int colour =
        share <= 0.3f
            ? Colours.mix(Palette.DANGER, Colours.WHITE, 0.4f * frame.pulse(2))
            : Palette.of(ship.polarity());

    easel.add(Hulls.ship(ship.seat()), x, y, 0.85f, 0.85f, 0, Palette.ofSeat(ship.seat()));
    easel.shine(Hulls.ship(ship.seat()), x, y, 0.85f, 0.85f, 0, Palette.ofSeat(ship.seat()));
    for (int cell = 0; cell < GAUGE_CELLS; cell++) {
      easel.add(
          Sprite.SQUARE,
          x + inwards * (0.85f + cell * CELL),
          y,
          0.75f * CELL,
          0.4f,
          0,
          cell < share * GAUGE_CELLS ? colour : 0x30ffffff);
    }
  }
}
