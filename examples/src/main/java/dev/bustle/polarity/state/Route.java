package dev.bustle.polarity.state;

import dev.bustle.ai.Patrol;
import dev.bustle.ai.PatrolBuilder;

/** The patrols that enemies fly, each from the place where its enemy appears. */
@SuppressWarnings("ImmutableEnumChecker") // A patrol is immutable.
public enum Route {
  LINE(Patrol.once().through(-37, 0, 0)),
  WAVE(wave()),
  DIVE(diagonal(-1)),
  CLIMB(diagonal(1)),
  HOOK_DOWN(hook(-1)),
  HOOK_UP(hook(1)),
  ORBIT(orbit()),
  PICKET(Patrol.pingPong().through(-9, 2, 0).waiting(0.5f).through(-9, -2, 0).waiting(0.5f)),
  ROAM(roam());

  private final Patrol patrol;

  Route(PatrolBuilder points) {
    patrol = points.build();
  }

  public Patrol from(float x, float y) {
    return patrol.movedBy(x, y, 0);
  }

  private static PatrolBuilder wave() {
    PatrolBuilder route = Patrol.once();
    for (int metre = 1; metre <= 37; metre++) {
      route.through(-metre, 2.2f * (float) StrictMath.sin(metre * 0.42), 0);
    }
    return route;
  }

  private static PatrolBuilder diagonal(int side) {
    return Patrol.once().through(-8, 0, 0).through(-22, 10 * side, 0).through(-37, 10 * side, 0);
  }

  private static PatrolBuilder hook(int side) {
    PatrolBuilder route = Patrol.once();
    for (int step = 0; step <= 12; step++) {
      double angle = step * Math.PI / 12;
      route.through(
          -17 - 4 * (float) StrictMath.sin(angle),
          side * (4 - 4 * (float) StrictMath.cos(angle)),
          0);
    }
    return route.through(0, 8 * side, 0);
  }

  private static PatrolBuilder orbit() {
    PatrolBuilder route = Patrol.loop();
    for (int step = 0; step < 24; step++) {
      double angle = step * Math.PI / 12;
      route.through(
          -11 + 3.5f * (float) StrictMath.cos(angle), 3.5f * (float) StrictMath.sin(angle), 0);
    }
    return route;
  }

  private static PatrolBuilder roam() {
    PatrolBuilder route = Patrol.random();
    for (int point = 0; point < 6; point++) {
      route.through(-7 - 3 * (point % 3), point < 3 ? 2 : -2, 0).waiting(0.6f);
    }
    return route;
  }
}
