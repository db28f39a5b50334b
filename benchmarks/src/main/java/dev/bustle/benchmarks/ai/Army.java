package dev.bustle.benchmarks.ai;

import static dev.bustle.ai.Behaviour.*;

import dev.bustle.ai.AgentStates;
import dev.bustle.ai.BehaviourTree;
import dev.bustle.ai.Status;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.Entity;
import dev.bustle.entities.World;
import dev.bustle.support.Hashes;
import java.util.stream.IntStream;

/** Soldiers under one tree of 20 nodes. Each method returns what ticks them all. */
final class Army {
  static final int SIZE = 10_000;

  private static final BehaviourTree<Soldier> TREE =
      BehaviourTree.of(
          "soldier",
          selector(
              sequence(
                  condition("hurt", Soldier::isHurt),
                  invert(condition("cornered", Soldier::isCornered)),
                  action("flee", (s, tick) -> s.act(1) ? Status.SUCCESS : Status.RUNNING)),
              sequence(
                  condition("sees", Soldier::seesEnemy),
                  selector(
                      sequence(
                          condition("in range", Soldier::isInRange),
                          condition("loaded", Soldier::isLoaded),
                          perform("fire", s -> s.act(2))),
                      action("chase", (s, tick) -> s.act(3) ? Status.SUCCESS : Status.RUNNING))),
              sequence(condition("tired", Soldier::isTired), sleep(Soldier.REST_SECONDS)),
              sequence(
                  perform("look", s -> s.act(4)),
                  action("walk", (s, tick) -> s.act(5) ? Status.SUCCESS : Status.RUNNING))));

  private Army() {}

  static Soldier[] recruit(int size) {
    return IntStream.range(0, size)
        .mapToObj(i -> new Soldier.Plain((int) Hashes.mix(0, i)))
        .toArray(Soldier[]::new);
  }

  static Runnable withoutWorld(Soldier[] soldiers) {
    AgentStates states = TREE.newStates(soldiers.length);
    return () -> {
      for (int i = 0; i < soldiers.length; i++) {
        soldiers[i].sense();
        TREE.tick(states, i, soldiers[i], Soldier.DT);
      }
    };
  }

  static void enlist(World world, Soldier[] soldiers, Class<?>... components) {
    int i = 0;
    for (Entity entity : world.create(soldiers.length, components)) {
      world.get(entity, Soldier.class).senses(soldiers[i++].senses());
    }
  }

  static Runnable inWorld(World world, Soldier[] soldiers) {
    enlist(world, soldiers, Soldier.class, TreeState.class);
    var all = world.query().write(Soldier.class);
    world.addSystem("sense", tick -> all.scheduleParallel(soldier -> soldier.sense()));
    world.addSystem("think", TREE.system(Soldier.class));
    return () -> world.update(Soldier.DT);
  }
}
