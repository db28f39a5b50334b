package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;

/** Switches and moves the ships as their pilots ask. */
public final class Flight {
  private static final int LONG_AGO = 1000;
  private static final float GETAWAY_ACCELERATION = 16;

  private Flight() {}

  public static void addTo(World world, SystemGroup group) {
    var ships =
        world.query().write(Ship.class).write(Motion.class).singleton(Stage.class).withCommands();
    group.addSystem("fly", tick -> ships.schedule(Flight::fly));
  }

  private static void fly(Ship ship, Motion at, Stage stage, Commands commands) {
    if (ship.wrecked() || stage.outcome() != Outcome.RUNNING) {
      ship.helm(Helm.IDLE.bits());
    }
    Helm helm = Helm.fromBits(ship.helm());
    ship.mercy(Math.max(0, ship.mercy() - 1));
    ship.sinceSwitch(helm.flip() ? 0 : Math.min(LONG_AGO, ship.sinceSwitch() + 1));
    if (helm.flip()) {
      ship.polarity(ship.polarity().opposite());
      Happening.note(commands, Happening.What.SWITCH, at, ship.polarity());
    }
    if (stage.outcome() == Outcome.WON) {
      at.setVelocity(
              at.x() < Arena.ENTRY + 8 ? GETAWAY_ACCELERATION * stage.afterEnd() * Arena.DT : 0,
              0,
              0)
          .coast(Arena.DT);
    } else {
      steer(at, helm, Ship.SPEED * ship.pace());
    }
  }

  private static void steer(Motion at, Helm helm, float speed) {
    float step = speed * Arena.DT / Math.max(Helm.FULL, Arena.length(helm.x(), helm.y()));
    float x = Arena.clamp(at.x() + helm.x() * step, Ship.RADIUS, Arena.WIDTH - Ship.RADIUS);
    float y =
        Arena.clamp(at.y() + helm.y() * step, Ship.RADIUS - Arena.TOP, Arena.TOP - Ship.RADIUS);
    at.setVelocity((x - at.x()) / Arena.DT, (y - at.y()) / Arena.DT, 0).moveTo(x, y, 0);
  }
}
