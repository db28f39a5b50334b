package dev.bustle.polarity.enemies;

import dev.bustle.ai.Motion;
import dev.bustle.ai.Steering;
import dev.bustle.backend.Backend;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Tags;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds every mind to a world, and sends off the enemies that have outstayed their time. */
public final class Enemies {
  /** All but the boss and its shield leave after this long, so no stand lasts for ever. */
  private static final int STAY_TICKS = 35 * Arena.TICKS_PER_SECOND;

  private static final float LEAVING_SPEED = 11;

  private Enemies() {}

  /** The flocks ask for their backend in every tick. */
  public static void addTo(World world, SystemGroup group, Supplier<Backend> backend) {
    Patrols.addTo(world, group);
    Tempers.addTo(world, group);
    Machines.addTo(world, group);
    Flocks.addTo(world, group, backend);
    Boss.addTo(world, group);
    Shield.addTo(world, group);
    var all =
        world
            .query()
            .write(Enemy.class)
            .write(Motion.class)
            .optional(Tags.Leaving.class)
            .withEntity()
            .withCommands();
    group.addSystem("age", tick -> all.scheduleParallel(Enemies::age));
  }

  /** Adds a system that runs only while a query finds someone, as most levels have few breeds. */
  static void addMind(SystemGroup group, String name, Query<?> foes, Consumer<Sight> think) {
    group.addSystem(name, tick -> think.accept(Sight.of(tick.world()))).requires(foes);
  }

  private static void age(
      Enemy enemy, Motion at, Tags.@Nullable Leaving leaving, Entity entity, Commands commands) {
    enemy.age(enemy.age() + 1);
    enemy.flash(Math.max(0, enemy.flash() - 1));
    if (leaving != null) {
      float heading = enemy.breed() == Breed.MINION ? -LEAVING_SPEED : LEAVING_SPEED;
      Steering.of(at, LEAVING_SPEED, 8).match(heading, at.vy(), 0, 1).move(Arena.DT);
      if (!Arena.holds(at, 2)) {
        commands.destroy(entity);
      }
    } else if (enemy.age() > STAY_TICKS
        && enemy.breed() != Breed.BOSS
        && enemy.breed() != Breed.MINION) {
      enemy.mood(Mood.FLEEING);
      enemy.charge(0);
      commands.add(entity, Tags.Leaving.class);
      commands.remove(entity, Flocks.tagOf(enemy.polarity()));
    }
  }
}
