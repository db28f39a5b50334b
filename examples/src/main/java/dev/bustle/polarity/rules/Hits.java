package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.ComponentLookup;
import dev.bustle.entities.Entity;
import dev.bustle.entities.SpatialIndex;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Stage;
import dev.bustle.polarity.state.Tags;
import java.util.List;
import java.util.stream.Stream;

/** Lets the ships' shots hurt enemies, and enemies and their shots hurt the ships. */
public final class Hits {
  private static final float WIDEST_ENEMY = Breed.BOSS.radius();

  /** A ship soaks up shots of its own polarity from this far. */
  private static final float ABSORBING_RADIUS = 0.9f;

  private record Target(Entity ship, Motion at) {}

  private Hits() {}

  public static void addTo(World world, SystemGroup group) {
    SpatialIndex enemies = SpatialIndex.of(world.query().with(Enemy.class), Motion.class);
    var shots = world.query().read(Shot.class).read(Motion.class).withEntity().withCommands();
    var friendly = shots.without(Tags.Hostile.class).writeLookup(Enemy.class).reads(enemies);
    var hostile = shots.with(Tags.Hostile.class).writeLookup(Ship.class);
    var bodies =
        world.query().write(Enemy.class).read(Motion.class).withCommands().writeLookup(Ship.class);
    group
        .addSystem(
            "strike enemies",
            tick -> {
              enemies.scheduleBuild();
              friendly.schedule(
                  (shot, at, entity, commands, lookup) -> {
                    Entity struck = firstTouched(at, enemies, lookup);
                    if (!struck.isNone()) {
                      strike(lookup.get(struck), shot, at, commands);
                      commands.destroy(entity);
                    }
                  });
            })
        .requires(friendly);
    group.addSystem(
        "strike ships",
        tick -> {
          List<Target> targets = targets(world);
          hostile.schedule(
              (shot, at, entity, commands, ships) -> {
                for (Target target : targets) {
                  if (strike(ships.get(target.ship()), target.at(), shot, at, commands)) {
                    commands.destroy(entity);
                    return;
                  }
                }
              });
          bodies.schedule(
              (enemy, at, commands, ships) -> {
                for (Target target : targets) {
                  ram(ships.get(target.ship()), target.at(), enemy, at, commands);
                }
              });
        });
  }

  private static List<Target> targets(World world) {
    Stage stage = world.singleton(Stage.class);
    return stage.outcome() == Outcome.WON
        ? List.of()
        : Stream.of(stage.first(), stage.second())
            .map(ship -> new Target(ship, world.get(ship, Motion.class).copy()))
            .toList();
  }

  /** Of the living enemies that a shot touches, returns the one that is furthest left. */
  private static Entity firstTouched(
      Motion shot, SpatialIndex index, ComponentLookup<Enemy> enemies) {
    Entity[] first = {Entity.NONE};
    float[] firstX = {Float.POSITIVE_INFINITY};
    index.withinRadius(
        shot.x(),
        shot.y(),
        0,
        WIDEST_ENEMY + Shot.RADIUS,
        (entity, x, y, z) -> {
          Enemy enemy = enemies.get(entity);
          if (x < firstX[0]
              && enemy.health() > 0
              && shot.distanceTo(x, y, 0) <= enemy.breed().radius() + Shot.RADIUS) {
            first[0] = entity;
            firstX[0] = x;
          }
        });
    return first[0];
  }

  private static void strike(Enemy enemy, Shot shot, Motion at, Commands commands) {
    int factor = shot.polarity().against(enemy.polarity());
    enemy.hurt(factor * shot.damage());
    Happening.note(
        commands,
        factor == 1 ? Happening.What.HIT : Happening.What.DOUBLE_HIT,
        at,
        shot.polarity());
  }

  /** Returns whether the shot is spent. */
  private static boolean strike(Ship ship, Motion shipAt, Shot shot, Motion at, Commands commands) {
    boolean alike = shot.polarity() == ship.polarity();
    if (ship.wrecked()
        || at.distanceTo(shipAt) > (alike ? ABSORBING_RADIUS : Ship.HIT_RADIUS + Shot.RADIUS)) {
      return false;
    }
    if (ship.suffer(shot.polarity(), shot.damage())) {
      Happening.note(commands, Happening.What.HURT, shipAt, ship.polarity());
    } else {
      Happening.note(
          commands,
          alike ? Happening.What.ABSORBED : Happening.What.SHOT_STOPPED,
          at,
          shot.polarity());
    }
    return true;
  }

  private static void ram(Ship ship, Motion shipAt, Enemy enemy, Motion at, Commands commands) {
    Breed breed = enemy.breed();
    if (at.distanceTo(shipAt) <= breed.radius() + Ship.HIT_RADIUS
        && ship.suffer(enemy.polarity(), breed.damage())) {
      Happening.note(commands, Happening.What.HURT, shipAt, ship.polarity());
    }
  }
}
