package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query2;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Block;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Obstacle;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Stage;
import dev.bustle.polarity.state.Tags;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scrolls the scenery, and keeps ships, cores, shots and most enemies out of it. */
public final class Scenery {
  /** Above a ship's speed, so that no pilot can hold the level up. */
  private static final float SQUEEZE_SPEED = 15;

  private static final int PASSES = 4;
  private static final float GONE_X = -3;

  private final World world;
  private final Query2<Block, Motion> blocks;

  public Scenery(World world) {
    this.world = world;
    blocks = world.query().read(Block.class).read(Motion.class);
  }

  /** Returns the outlines as they are now. */
  public List<Obstacle> obstacles() {
    List<Obstacle> obstacles = new ArrayList<>();
    blocks.forEach((block, at) -> obstacles.add(Obstacle.of(block, at)));
    return obstacles;
  }

  public void addScrollingTo(SystemGroup group) {
    var scrolling =
        world
            .query()
            .with(Tags.Scrolling.class)
            .write(Motion.class)
            .optional(Block.class)
            .optional(Core.class)
            .singleton(Stage.class)
            .withEntity()
            .withCommands();
    group.addSystem("scroll", tick -> scrolling.schedule(Scenery::scroll));
  }

  public void addCollisionsTo(SystemGroup group) {
    var cores = world.query().read(Core.class).write(Motion.class);
    var roamers =
        world
            .query()
            .read(Enemy.class)
            .write(Motion.class)
            .without(Tags.Patroller.class, Tags.Leaving.class, Tags.Minion.class, TreeState.class);
    var shots = world.query().read(Shot.class).write(Motion.class).withEntity().withCommands();
    group.addSystem(
        "collide",
        tick -> {
          List<Obstacle> obstacles = obstacles();
          Stage stage = world.singleton(Stage.class);
          boolean[] pinned = {false};
          for (int seat = 0; seat < 2 && stage.outcome() != Outcome.WON; seat++) {
            pinned[0] |= confine(world.get(stage.ship(seat), Motion.class), Ship.RADIUS, obstacles);
          }
          cores.forEach(
              (core, at) -> pinned[0] |= isInPlay(core) && confine(at, Core.RADIUS, obstacles));
          stage.pinned(pinned[0]);
          roamers.scheduleParallel(
              (enemy, at) ->
                  obstacles.forEach(obstacle -> obstacle.expel(at, enemy.breed().radius())));
          shots.scheduleParallel(
              (shot, at, entity, commands) -> fly(shot, at, entity, commands, obstacles));
        });
  }

  private static void scroll(
      Motion at,
      @Nullable Block block,
      @Nullable Core core,
      Stage stage,
      Entity entity,
      Commands commands) {
    at.setVelocity(core != null && core.held() ? 0 : -stage.speed(), 0, 0).coast(Arena.DT);
    if (at.x() + (block == null ? 0 : block.halfWidth()) < GONE_X) {
      commands.destroy(entity);
    }
  }

  private static boolean isInPlay(Core core) {
    return core.held() || (!core.socket().isNone() && !core.seated());
  }

  /** Scenery hurts nobody: what it pins against the left edge slides out, while the level waits. */
  private static boolean confine(Motion at, float radius, List<Obstacle> obstacles) {
    at.x(Math.max(radius, at.x()));
    boolean pinned = false;
    for (int pass = 0; pass < PASSES; pass++) {
      at.y(Arena.clamp(at.y(), radius - Arena.TOP, Arena.TOP - radius));
      for (Obstacle obstacle : obstacles) {
        if (obstacle.expel(at, radius) && at.x() < radius && !pinned) {
          at.y(at.y() + obstacle.wayRound(at.y()) * SQUEEZE_SPEED * Arena.DT);
          pinned = true;
        }
      }
    }
    return pinned;
  }

  private static void fly(
      Shot shot, Motion at, Entity entity, Commands commands, List<Obstacle> obstacles) {
    at.coast(Arena.DT);
    if (!Arena.holds(at, 0.5f)) {
      commands.destroy(entity);
      return;
    }
    for (Obstacle obstacle : obstacles) {
      if (obstacle.distanceTo(at.x(), at.y()) < 0) {
        commands.destroy(entity);
        Happening.note(commands, Happening.What.SHOT_STOPPED, at, shot.polarity());
        return;
      }
    }
  }
}
