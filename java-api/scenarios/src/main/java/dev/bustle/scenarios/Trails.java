package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The ways that a sample of the agents has walked. Memory is fixed: when it is full, every other
 * point is dropped and points are taken half as often.
 */
final class Trails {
  private static final int ALL_FOLLOWED_UP_TO = 2500;
  private static final int THEN_ONE_IN = 6;
  private static final int MOST_TRAILS = 16_000;
  private static final int POINTS_IN_ALL = 1 << 22;
  private static final int MOST_POINTS = 4096;

  private final ScenarioRun run;
  private final Vec3 origin;
  private final List<Integer> followed = new ArrayList<>();
  private final float[][] points;
  private final int[] lengths;
  private final int capacity;
  private int interval = 1;
  private int samples;
  private long calls;

  Trails(ScenarioRun run) {
    this.run = run;
    origin = run.scenario().mesh().origin();
    int agents = run.scenario().agents();
    int count =
        Math.min(MOST_TRAILS, Math.max(Math.min(agents, ALL_FOLLOWED_UP_TO), agents / THEN_ONE_IN));
    for (long i = 0; i < count; i++) {
      followed.add((int) (i * agents / count));
    }
    capacity = Math.min(MOST_POINTS, POINTS_IN_ALL / Math.max(1, count)) & ~1;
    points = new float[count][2 * capacity];
    lengths = new int[count];
  }

  void record() {
    if (calls++ % interval != 0) {
      return;
    }
    if (samples == capacity) {
      thin();
    }
    samples++;
    for (int i = 0; i < points.length; i++) {
      Vec3 at = position(i).orElse(null);
      if (at != null) {
        points[i][2 * lengths[i]] = (float) (at.x() - origin.x());
        points[i][2 * lengths[i] + 1] = (float) (at.z() - origin.z());
        lengths[i]++;
      }
    }
  }

  private void thin() {
    interval *= 2;
    samples /= 2;
    for (int i = 0; i < points.length; i++) {
      // The trail of one who has left is complete, and keeps its detail.
      if (position(i).isPresent()) {
        lengths[i] = (lengths[i] + 1) / 2;
        for (int kept = 0; kept < lengths[i]; kept++) {
          System.arraycopy(points[i], 4 * kept, points[i], 2 * kept, 2);
        }
      }
    }
  }

  private Optional<Vec3> position(int trail) {
    return run.agent(followed.get(trail)).map(run.crowd()::position);
  }

  record Trail(int number, List<Vec3> points) {}

  /** Visits each trail, which ends where its agent now stands. */
  void forEach(Consumer<Trail> action) {
    for (int i = 0; i < points.length; i++) {
      List<Vec3> way = new ArrayList<>();
      for (int p = 0; p < lengths[i]; p++) {
        way.add(new Vec3(origin.x() + points[i][2 * p], 0, origin.z() + points[i][2 * p + 1]));
      }
      position(i).ifPresent(way::add);
      action.accept(new Trail(followed.get(i), way));
    }
  }
}
