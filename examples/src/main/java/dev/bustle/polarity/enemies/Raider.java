package dev.bustle.polarity.enemies;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Motion;
import dev.bustle.ai.StateMachine;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Mood;

/** The third machine: it stalks and strafes, and when badly hurt flees by a machine of its own. */
final class Raider {
  private static final float WIND_UP_SECONDS = 0.6f;
  private static final float STALKING_DISTANCE = 11;
  private static final float SAFE_DISTANCE = 12;
  private static final float CORNERED_DISTANCE = 6;
  private static final float MENDING_PER_SECOND = 150;
  private static final int MOST_REPAIRS = 2;

  private static final StateMachine<Foe> FLEEING =
      StateMachine.<Foe>builder("fleeing")
          .state("bolt")
          .onEnter(foe -> foe.show(Mood.FLEEING))
          .onUpdate(Raider::bolt)
          .after(0.9f, foe -> foe.distanceToNearestShip() > SAFE_DISTANCE, "mend")
          .after(2.5f, "mend")
          .state("mend")
          .onEnter(foe -> foe.show(Mood.MENDING))
          .onUpdate(Raider::mend)
          .when("healed", foe -> foe.enemy().vigour() >= 0.9f, "safe")
          .when("found", foe -> foe.distanceToNearestShip() < CORNERED_DISTANCE, "cornered")
          .state("cornered")
          .onEnter(Foe::windUp)
          .onUpdate(foe -> foe.takeAim(WIND_UP_SECONDS))
          .onExit(foe -> foe.ring(foe.enemy().polarity(), 0, 24, 0.7f * Foe.SHOT_SPEED))
          .after(WIND_UP_SECONDS, "bolt")
          .finalState("safe")
          .build();

  static final StateMachine<Foe> MACHINE =
      StateMachine.<Foe>builder("raider")
          .state("stalk")
          .onEnter(foe -> foe.show(Mood.CALM))
          .onUpdate(Raider::stalk)
          .after(1.5f, Foe::isInSight, "wind up")
          .state("wind up")
          .onEnter(Foe::windUp)
          .onUpdate(foe -> foe.takeAim(WIND_UP_SECONDS))
          .after(WIND_UP_SECONDS, "strafe")
          .state("strafe")
          .onEnter(foe -> foe.show(Mood.ATTACKING))
          .onUpdate(Raider::strafe)
          .after(1.1f, "stalk")
          .state("flee")
          .nest(FLEEING)
          .onExit(foe -> foe.enemy().count(foe.enemy().count() + 1))
          .whenDone("stalk")
          .anyState()
          .when(
              "badly hurt",
              foe -> foe.enemy().vigour() < 0.5f && foe.enemy().count() < MOST_REPAIRS,
              "flee")
          .build();

  private Raider() {}

  private static void stalk(Foe foe) {
    Motion prey = foe.prey();
    foe.steer(1)
        .arrive(prey.x() + STALKING_DISTANCE, (prey.y() + foe.enemy().lane()) / 2, 0, 1)
        .wander(Axes.XY, foe.id(), foe.seconds(), 0.7f)
        .move(Arena.DT);
  }

  private static void strafe(Foe foe) {
    foe.steer(0.7f).seek(foe.at().x(), -2 * foe.enemy().lane(), 0, 1).move(Arena.DT);
    if (foe.isLoadedAt(6)) {
      foe.fan(3, 0.2f, 1.3f * Foe.SHOT_SPEED);
    }
  }

  private static void bolt(Foe foe) {
    Motion ship = foe.sight().nearest(foe.at()).at();
    foe.steer(1.8f)
        .evade(ship, 1)
        .seek(Arena.WIDTH - 2, ship.y() > 0 ? 2 - Arena.TOP : Arena.TOP - 2, 0, 2)
        .move(Arena.DT);
    if (foe.isLoadedAt(2.5f)) {
      foe.fan(1, 0, 0.35f * Foe.SHOT_SPEED);
    }
  }

  private static void mend(Foe foe) {
    foe.brake();
    foe.enemy().health(foe.enemy().health() + MENDING_PER_SECOND * Arena.DT);
  }
}
