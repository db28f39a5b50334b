package dev.bustle.flock;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockRule;
import dev.bustle.ai.FlockSettings;
import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;

/** The flock of the command, its window and the benchmarks: birds that roam round a roost. */
public final class Murmuration {
  public static final int TICK_RATE = 60;
  public static final float DT = 1f / TICK_RATE;

  private static final double SQUARE_METRES_PER_BIRD = 2.5;
  private static final double CUBIC_METRES_PER_BIRD = 6;
  private static final double SMALLEST_RANGE = 8;

  private Murmuration() {}

  public static Flock start(JobSystem jobs, int birds, Axes axes, long seed, Backend backend) {
    FlockSettings settings = FlockSettings.defaults().withSeed(seed).withBackend(backend);
    Flock flock = Flock.create(jobs, settings.withWeight(FlockRule.TARGET, 0.5f));
    release(flock, birds, axes);
    return flock;
  }

  /** Replaces the birds, and gives them room to suit their number. */
  static void release(Flock flock, int birds, Axes axes) {
    while (flock.size() > 0) {
      flock.remove(flock.size() - 1);
    }
    float range = range(birds, axes);
    flock.configure(flock.settings().withAxes(axes).withRadius(FlockRule.TARGET, 0.7f * range));
    flock.scatter(birds, range);
  }

  /** Returns the radius in which so many birds start. */
  static float range(int birds, Axes axes) {
    double radius =
        axes == Axes.XYZ
            ? StrictMath.cbrt(birds * CUBIC_METRES_PER_BIRD * 0.75 / Math.PI)
            : Math.sqrt(birds * SQUARE_METRES_PER_BIRD / Math.PI);
    return (float) Math.max(SMALLEST_RANGE, radius);
  }
}
