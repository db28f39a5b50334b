package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;

/**
 * Removes dead enemies, wrecks ships, and runs the rescue that decides whether the game goes on.
 */
public final class Casualties {
  /** The time to reach a wreck, and also the time of beam that revives it. */
  public static final int RESCUE_TICKS = 3 * Arena.TICKS_PER_SECOND;

  private static final int REVIVED_HEALTH = Ship.HEALTH / 2;
  private static final int REVIVED_MERCY_TICKS = 90;

  private Casualties() {}

  public static void addTo(World world, SystemGroup group) {
    var enemies = world.query().write(Enemy.class).read(Motion.class).withEntity().withCommands();
    group.addSystem("reap", tick -> enemies.scheduleParallel(Casualties::reap));
    group.addSystem("rescue", tick -> judge(world, tick.commands()));
  }

  private static void reap(Enemy enemy, Motion at, Entity entity, Commands commands) {
    if (enemy.health() <= 0) {
      commands.destroy(entity);
      Happening.note(commands, Happening.What.KILL, at, enemy.polarity())
          .size(enemy.breed().radius());
      if (!enemy.killedBy().isNone()) {
        commands.append(enemy.killedBy(), Scrap.class).worth(enemy.breed().damage());
        Happening.note(commands, Happening.What.SCRAP_GAINED, at, enemy.polarity());
      }
    }
  }

  private static void judge(World world, Commands commands) {
    Stage stage = world.singleton(Stage.class);
    if (stage.outcome() != Outcome.RUNNING) {
      return;
    }
    boolean joined = world.get(stage.beam(), Beam.class).on();
    int wrecks = 0;
    boolean tooLate = false;
    for (int seat = 0; seat < 2; seat++) {
      Ship ship = world.get(stage.ship(seat), Ship.class);
      tend(ship, world.get(stage.ship(seat), Motion.class), joined, commands);
      wrecks += ship.wrecked() ? 1 : 0;
      tooLate |= ship.wrecked() && ship.grace() == 0;
    }
    if (wrecks == 2 || tooLate) {
      stage.outcome(Outcome.LOST);
      for (int seat = 0; seat < 2; seat++) {
        Ship ship = world.get(stage.ship(seat), Ship.class);
        if (ship.wrecked()) {
          Happening.note(
              commands,
              Happening.What.DEFEAT,
              world.get(stage.ship(seat), Motion.class),
              ship.polarity());
        }
      }
    }
  }

  private static void tend(Ship ship, Motion at, boolean joined, Commands commands) {
    if (!ship.wrecked()) {
      if (ship.health() == 0) {
        ship.wrecked(true);
        ship.grace(RESCUE_TICKS);
        ship.mended(0);
        Happening.note(commands, Happening.What.WRECK, at, ship.polarity());
      }
    } else if (!joined) {
      ship.grace(ship.grace() - 1);
    } else {
      ship.mended(ship.mended() + 1);
      // This is what will be left if the beam breaks now.
      ship.grace(RESCUE_TICKS + ship.mended());
      if (ship.mended() == RESCUE_TICKS) {
        ship.wrecked(false);
        ship.health(REVIVED_HEALTH);
        ship.mercy(REVIVED_MERCY_TICKS);
        Happening.note(commands, Happening.What.REVIVAL, at, ship.polarity());
      }
    }
  }
}
