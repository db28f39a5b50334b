package dev.bustle.scenarios;

import dev.bustle.navigation.OnArrival;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Agents that share their settings.
 *
 * @param start null on a bare level, where agents start everywhere
 * @param via areas to pass in order, before the goal
 * @param goals the nearest is taken; none on a bare level, where goals are chosen
 * @param delay seconds before the agents set off, or begin to enter
 * @param rate agents entering in a second, or 0 if all are there from the start
 * @param place where the group was written, for messages
 */
record Group(
    int count,
    @Nullable Area start,
    List<Area> via,
    List<Area> goals,
    double delay,
    double rate,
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

  boolean flowsIn() {
    return rate > 0;
  }

  Group withCount(int agents) {
    return new Group(agents, start, via, goals, delay, rate, radius, speed, onArrival, place);
  }

  /** Returns the floor that the bodies cover, in square metres. */
  double bodies() {
    return count * Math.PI * radius * radius;
  }
}
