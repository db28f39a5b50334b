package dev.bustle.scenarios;

import dev.bustle.navigation.OnArrival;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Agents that share their settings.
 *
 * @param start null on a bare level, where agents start everywhere
 * @param goal null on a bare level, where goals are chosen, and for immovable agents
 * @param place where the group was written, for messages
 */
record Group(
    int count,
    @Nullable Area start,
    @Nullable Area goal,
    double radius,
    Speed speed,
    OnArrival onArrival,
    String place) {

  /** A normal distribution, cut off so that no walker is immovable or too fast. */
  record Speed(double mean, double deviation, double limit) {
    double draw(Random random) {
      if (deviation == 0) {
        return mean;
      }
      double spread = deviation * Math.max(-3, Math.min(3, random.nextGaussian()));
      return Math.max(mean / 10, Math.min(limit, mean + spread));
    }
  }

  boolean walks() {
    return speed.mean() > 0;
  }

  /** Returns the floor that the bodies cover, in square metres. */
  double bodies() {
    return count * Math.PI * radius * radius;
  }
}
