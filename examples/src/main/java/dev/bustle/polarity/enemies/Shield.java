package dev.bustle.polarity.enemies;

import dev.bustle.ai.Motion;
import dev.bustle.ai.Steering;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Tags;
import java.util.List;

/**
 * The boss's minions, which stand in two arcs before it and take the shots that are meant for it.
 */
final class Shield {
  static final int SIZE = 13;

  private static final int INNER_ARC = 6;
  private static final float APART = 1.3f;

  private Shield() {}

  static void addTo(World world, SystemGroup group) {
    var minions = Foe.query(world).with(Tags.Minion.class).lookup(Motion.class);
    Enemies.addMind(
        group,
        "shield",
        minions,
        sight ->
            minions.scheduleParallel(
                (enemy, at, progress, entity, commands, motions) ->
                    stand(
                        new Foe(enemy, at, progress, entity, commands, sight),
                        motions.get(world.parent(entity)))));
  }

  /** They are the boss's children, and so die with it. */
  static void raise(Foe boss) {
    Commands commands = boss.commands();
    for (int place = 0; place < SIZE; place++) {
      Polarity polarity =
          place < INNER_ARC ? boss.enemy().polarity() : boss.enemy().polarity().opposite();
      Entity minion = Hangar.launch(commands, Breed.MINION, polarity, boss.at().x(), boss.at().y());
      commands.setParent(minion, boss.entity());
      Enemy enemy = commands.add(minion, Enemy.class);
      enemy.count(place);
      enemy.charge((float) place / SIZE * 0.8f);
    }
  }

  /** Throws what is left of it at the ships. */
  static void scatter(List<Entity> minions, Commands commands) {
    for (Entity minion : minions) {
      commands.setParent(minion, Entity.NONE);
      commands.add(minion, Tags.Leaving.class);
      Enemy enemy = commands.add(minion, Enemy.class);
      enemy.mood(Mood.ATTACKING);
      enemy.charge(0);
    }
  }

  private static void stand(Foe minion, Motion boss) {
    int place = minion.enemy().count();
    boolean inner = place < INNER_ARC;
    float radius = inner ? 4 : 5.4f;
    float fromMiddle =
        inner ? place - (INNER_ARC - 1) / 2f : place - INNER_ARC - (SIZE - INNER_ARC - 1) / 2f;
    double angle =
        fromMiddle * APART / radius
            + (inner ? 0.15 : -0.15) * StrictMath.sin(1.5 * minion.seconds());
    Steering.of(minion.at(), Breed.MINION.speed(), 60)
        .arrive(
            boss.x() - radius * (float) StrictMath.cos(angle),
            boss.y() + radius * (float) StrictMath.sin(angle),
            0,
            1)
        .move(Arena.DT);
    if (minion.isLoadedAt(0.16f)) {
      minion.fan(1, 0, 0.8f * Foe.SHOT_SPEED);
    }
  }
}
