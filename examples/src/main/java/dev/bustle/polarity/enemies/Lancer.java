package dev.bustle.polarity.enemies;

import dev.bustle.ai.StateMachine;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Mood;

/** The first machine: it takes aim in plain sight, then dashes along that line. */
final class Lancer {
  private static final float AIM_SECONDS = 1.1f;
  private static final float DASH_SPEED = 22;

  /** Past this share of the wind-up its line is fixed, so a step aside is enough. */
  private static final float COMMITTED = 0.6f;

  static final StateMachine<Foe> MACHINE =
      StateMachine.<Foe>builder("lancer")
          .state("patrol")
          .onUpdate(Foe::patrol)
          .after(1.2f, Foe::isInSight, "aim")
          .state("aim")
          .onEnter(Foe::windUp)
          .onUpdate(Lancer::aim)
          .after(AIM_SECONDS, "dash")
          .state("dash")
          .onEnter(Lancer::dash)
          .onUpdate(foe -> foe.at().coast(Arena.DT))
          .after(0.2f, foe -> !Arena.holds(foe.at(), -1.5f), "burst")
          .after(1.1f, "burst")
          .state("burst")
          .onEnter(Lancer::burst)
          .onUpdate(foe -> foe.steer(5).move(Arena.DT))
          .after(0.15f, "daze")
          .state("daze")
          .onUpdate(Foe::brake)
          .after(0.8f, "return")
          .state("return")
          .onEnter(foe -> foe.show(Mood.CALM))
          .onUpdate(Lancer::goBack)
          .when("back", foe -> foe.at().x() > Arena.WIDTH - 10, "patrol")
          .after(4, "patrol")
          .build();

  private Lancer() {}

  private static void aim(Foe foe) {
    foe.brake();
    foe.chargeOver(AIM_SECONDS);
    if (foe.enemy().charge() < COMMITTED) {
      foe.aimAtPrey();
    }
  }

  private static void dash(Foe foe) {
    foe.show(Mood.ATTACKING);
    float aim = foe.enemy().aim();
    foe.at()
        .setVelocity(
            DASH_SPEED * (float) StrictMath.cos(aim), DASH_SPEED * (float) StrictMath.sin(aim), 0);
  }

  private static void burst(Foe foe) {
    foe.show(Mood.RESTING);
    foe.at().setVelocity(0.2f * foe.at().vx(), 0.2f * foe.at().vy(), 0);
    foe.ring(foe.enemy().polarity(), foe.enemy().aim(), 12, 0.6f * Foe.SHOT_SPEED);
  }

  private static void goBack(Foe foe) {
    foe.steer(1.6f).seek(Arena.WIDTH - 6, foe.enemy().lane(), 0, 1).move(Arena.DT);
  }
}
