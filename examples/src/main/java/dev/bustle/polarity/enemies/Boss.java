package dev.bustle.polarity.enemies;

import static dev.bustle.ai.Behaviour.FOREVER;
import static dev.bustle.ai.Behaviour.action;
import static dev.bustle.ai.Behaviour.condition;
import static dev.bustle.ai.Behaviour.once;
import static dev.bustle.ai.Behaviour.perform;
import static dev.bustle.ai.Behaviour.race;
import static dev.bustle.ai.Behaviour.repeat;
import static dev.bustle.ai.Behaviour.selector;
import static dev.bustle.ai.Behaviour.sequence;
import static dev.bustle.ai.Behaviour.sleep;

import dev.bustle.ai.Behaviour;
import dev.bustle.ai.BehaviourTree;
import dev.bustle.ai.Status;
import dev.bustle.ai.Steering;
import dev.bustle.ai.TreeState;
import dev.bustle.ai.TreeTick;
import dev.bustle.entities.Entity;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Polarity;
import java.util.List;
import java.util.function.Consumer;

/**
 * The behaviour tree: it raises a shield, charges once enough of that is dead, fires a burst and
 * rests.
 */
final class Boss {
  private static final int LOSSES_TO_CHARGE = 8;
  private static final float CHARGE_SECONDS = 2;
  private static final float BURST_SECONDS = 4;
  private static final float REST_SECONDS = 3;
  private static final float STATION_X = Arena.WIDTH - 5.5f;
  private static final float LEFT = (float) Math.PI;

  /** The boss, and its minions as they were when the tick began. */
  private record Warden(Foe foe, List<Entity> minions) {
    Enemy enemy() {
      return foe.enemy();
    }

    /** Past half its health, its bursts are denser. */
    int fury() {
      return enemy().vigour() < 0.5f ? 1 : 0;
    }

    boolean isEvery(int ticks) {
      return enemy().age() % ticks == 0;
    }
  }

  private static final BehaviourTree<Warden> TREE =
      BehaviourTree.of(
          "boss",
          sequence(
              once(action("arrive", Boss::arrive)),
              perform("raise shield", Boss::raiseShield),
              sleep(1),
              action("guard", Boss::guard),
              perform("drop shield", Boss::dropShield),
              lasting(CHARGE_SECONDS, "charge", Boss::charge),
              perform("open fire", boss -> boss.foe().show(Mood.ATTACKING)),
              selector(
                  sequence(
                      condition("rings are next", boss -> boss.enemy().count() % 3 == 0),
                      lasting(BURST_SECONDS, "burst of rings", Boss::rings)),
                  sequence(
                      condition("spirals are next", boss -> boss.enemy().count() % 3 == 1),
                      lasting(BURST_SECONDS, "burst of spirals", Boss::spirals)),
                  lasting(BURST_SECONDS, "burst of fans", Boss::fans)),
              perform("cease fire", boss -> boss.foe().show(Mood.RESTING)),
              lasting(
                  REST_SECONDS,
                  "rest",
                  boss -> boss.enemy().urge(boss.enemy().urge() + Arena.DT / REST_SECONDS)),
              perform("turn", Boss::turn)));

  private Boss() {}

  static void addTo(World world, SystemGroup group) {
    TREE.showIn(world);
    var bosses = Foe.query(world).writeBuffer(TreeState.class);
    Enemies.addMind(
        group,
        "behaviour tree",
        bosses,
        sight ->
            bosses.schedule(
                (enemy, at, progress, entity, commands, mind) ->
                    TREE.tick(
                        mind,
                        entity,
                        new Warden(
                            new Foe(enemy, at, progress, entity, commands, sight),
                            world.children(entity)),
                        Arena.DT)));
  }

  private static Behaviour<Warden> lasting(float seconds, String name, Consumer<Warden> deed) {
    return race(sleep(seconds), repeat(FOREVER, perform(name, deed)));
  }

  private static Status arrive(Warden boss, TreeTick tick) {
    Steering.of(boss.foe().at(), 5, 6).arrive(STATION_X, 0, 0, 1).move(Arena.DT);
    return boss.foe().at().x() < STATION_X + 0.2f ? Status.SUCCESS : Status.RUNNING;
  }

  private static void raiseShield(Warden boss) {
    boss.foe().show(Mood.CALM);
    Shield.raise(boss.foe());
  }

  private static Status guard(Warden boss, TreeTick tick) {
    Foe foe = boss.foe();
    foe.steer(1)
        .arrive(STATION_X, 2.5f * (float) StrictMath.sin(0.6 * foe.seconds()), 0, 1)
        .move(Arena.DT);
    if (foe.isLoadedAt(0.5f)) {
      foe.fan(3 + 2 * boss.fury(), 0.2f, Foe.SHOT_SPEED);
    }
    return Shield.SIZE - boss.minions().size() >= LOSSES_TO_CHARGE
        ? Status.SUCCESS
        : Status.RUNNING;
  }

  private static void dropShield(Warden boss) {
    Shield.scatter(boss.minions(), boss.foe().commands());
    boss.foe().windUp();
  }

  private static void charge(Warden boss) {
    boss.foe().steer(1).arrive(STATION_X, 0, 0, 1).move(Arena.DT);
    boss.foe().chargeOver(CHARGE_SECONDS);
  }

  /** Rings too dense to slip through, whose polarity changes in time to switch with it. */
  private static void rings(Warden boss) {
    int beat = 48 - 8 * boss.fury();
    if (boss.isEvery(beat)) {
      Polarity polarity = boss.enemy().age() / beat % 2 == 0 ? Polarity.AZURE : Polarity.AMBER;
      boss.foe().fan(polarity, LEFT, 61, 0.07f, Foe.SHOT_SPEED);
    }
  }

  private static void spirals(Warden boss) {
    if (boss.isEvery(8 - 2 * boss.fury())) {
      float turn = 0.9f * boss.foe().seconds();
      boss.foe().ring(Polarity.AZURE, turn, 6, 0.8f * Foe.SHOT_SPEED);
      boss.foe().ring(Polarity.AMBER, -turn, 6, 0.8f * Foe.SHOT_SPEED);
    }
  }

  /**
   * The upper half of the screen in one polarity and the lower in the other: a place for each ship.
   */
  private static void fans(Warden boss) {
    if (boss.isEvery(14 - 4 * boss.fury())) {
      float sway = 0.3f * (float) StrictMath.sin(1.6 * boss.foe().seconds());
      Polarity own = boss.enemy().polarity();
      boss.foe().fan(own, LEFT + sway - 0.5f, 9, 0.11f, 1.2f * Foe.SHOT_SPEED);
      boss.foe().fan(own.opposite(), LEFT + sway + 0.5f, 9, 0.11f, 1.2f * Foe.SHOT_SPEED);
    }
  }

  private static void turn(Warden boss) {
    boss.foe().switchPolarity();
    boss.enemy().count(boss.enemy().count() + 1);
  }
}
