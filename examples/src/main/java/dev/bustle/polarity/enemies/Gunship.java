package dev.bustle.polarity.enemies;

import dev.bustle.ai.StateMachine;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Mood;

/**
 * The second machine: it lines up, fires four volleys and switches polarity. A hit makes it swerve.
 */
final class Gunship {
  private static final float WIND_UP_SECONDS = 0.8f;
  private static final int VOLLEYS = 4;
  private static final float STATION_X = Arena.WIDTH - 6;

  static final StateMachine<Foe> MACHINE =
      StateMachine.<Foe>builder("gunship")
          .state("patrol")
          .onEnter(foe -> foe.show(Mood.CALM))
          .onUpdate(Foe::patrol)
          .on("hit", Foe::isInSight, "swerve")
          .after(1.5f, Foe::isInSight, "line up")
          .state("swerve")
          .onUpdate(Gunship::swerve)
          .after(0.6f, "line up")
          .state("line up")
          .onUpdate(foe -> foe.steer(1.3f).arrive(STATION_X, foe.prey().y(), 0, 1).move(Arena.DT))
          .when("level", foe -> Math.abs(foe.prey().y() - foe.at().y()) < 1, "wind up")
          .after(1, "wind up")
          .state("wind up")
          .onEnter(Foe::windUp)
          .onEnter(foe -> foe.enemy().count(0))
          .onUpdate(foe -> foe.takeAim(WIND_UP_SECONDS))
          .after(WIND_UP_SECONDS, "volley")
          .state("volley")
          .onEnter(Gunship::volley)
          .onUpdate(Foe::brake)
          .after(0.35f, foe -> foe.enemy().count() < VOLLEYS, "volley")
          .after(0.35f, "reverse")
          .state("reverse")
          .onEnter(foe -> foe.show(Mood.RESTING))
          .onUpdate(foe -> foe.enemy().urge(foe.enemy().urge() + Arena.DT))
          .onExit(Foe::switchPolarity)
          .after(1, "patrol")
          .build();

  private Gunship() {}

  private static void swerve(Foe foe) {
    foe.steer(2)
        .seek(foe.at().x(), foe.enemy().lane() > 0 ? -Arena.TOP : Arena.TOP, 0, 1)
        .move(Arena.DT);
  }

  private static void volley(Foe foe) {
    foe.show(Mood.ATTACKING);
    foe.enemy().count(foe.enemy().count() + 1);
    foe.fan(8 + foe.enemy().count() % 2, 0.11f, Foe.SHOT_SPEED);
  }
}
