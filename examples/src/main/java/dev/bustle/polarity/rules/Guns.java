package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Shot;

/** Fires the ships' guns, which overheat if they never rest. */
public final class Guns {
  public static final int HEAT_LIMIT = 120;
  public static final int HEAT_PER_SHOT = 4;
  public static final float SHOT_SPEED = 30;

  private static final int RELOAD_TICKS = 8;
  private static final int COOLING_PER_TICK = 2;
  private static final int JAM_TICKS = 150;

  private Guns() {}

  public static void addTo(World world, SystemGroup group) {
    var ships = world.query().write(Ship.class).read(Motion.class).withCommands();
    group.addSystem("fire", tick -> ships.schedule(Guns::tend));
  }

  private static void tend(Ship ship, Motion at, Commands commands) {
    ship.reload(Math.max(0, ship.reload() - 1));
    ship.jam(Math.max(0, ship.jam() - 1));
    if (ship.reload() > 0 || ship.jam() > 0) {
      return;
    }
    if (Helm.fromBits(ship.helm()).fire()) {
      fire(ship, at, commands);
    } else {
      ship.heat(Math.max(0, ship.heat() - COOLING_PER_TICK));
    }
  }

  private static void fire(Ship ship, Motion at, Commands commands) {
    Motion muzzle = Motion.at(at.x() + Ship.RADIUS, at.y(), 0).setVelocity(SHOT_SPEED, 0, 0);
    Shot.fire(commands, muzzle, ship.polarity(), Ship.SHOT_DAMAGE);
    Happening.note(commands, Happening.What.SHOT, muzzle, ship.polarity());
    ship.reload(RELOAD_TICKS);
    ship.heat(ship.heat() + HEAT_PER_SHOT);
    if (ship.heat() >= HEAT_LIMIT) {
      ship.heat(0);
      ship.jam(JAM_TICKS);
      Happening.note(commands, Happening.What.OVERHEAT, muzzle, ship.polarity());
    }
  }
}
