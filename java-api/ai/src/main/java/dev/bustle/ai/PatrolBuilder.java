package dev.bustle.ai;

import dev.bustle.ai.Patrol.Order;
import dev.bustle.ai.Patrol.Point;
import dev.bustle.ai.common.Limits;
import dev.bustle.ai.common.Micros;
import java.util.ArrayList;
import java.util.List;

/** Lists the points of a {@link Patrol}. A builder belongs to one thread. */
public final class PatrolBuilder {
  private final Order order;
  private final List<Point> points = new ArrayList<>();
  private long seed;

  PatrolBuilder(Order order) {
    this.order = order;
  }

  /** Adds a point, in metres. */
  public PatrolBuilder through(float x, float y, float z) {
    points.add(
        new Point(
            Limits.coordinate("x of a point", x),
            Limits.coordinate("y of a point", y),
            Limits.coordinate("z of a point", z),
            0,
            1));
    return this;
  }

  /** Sets how many seconds agents wait at the latest point. The default is 0. */
  public PatrolBuilder waiting(float seconds) {
    Point p = latest();
    points.set(
        points.size() - 1, new Point(p.x(), p.y(), p.z(), Micros.ofWait(seconds), p.weight()));
    return this;
  }

  /** Sets how likely a random patrol is to draw the latest point. The default is 1. */
  public PatrolBuilder weighted(float weight) {
    if (order != Order.RANDOM) {
      throw new IllegalStateException("Only a random patrol has weights. Use Patrol.random().");
    }
    Limits.within("weight of a point", weight, 1e-6, 1e6);
    Point p = latest();
    points.set(points.size() - 1, new Point(p.x(), p.y(), p.z(), p.waitMicros(), weight));
    return this;
  }

  /** Sets the seed of a random patrol. The default is 0. */
  public PatrolBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Returns the patrol. */
  public Patrol build() {
    latest();
    return new Patrol(order, points, seed);
  }

  private Point latest() {
    if (points.isEmpty()) {
      throw new IllegalStateException("The patrol has no point yet. Call through(x, y, z) first.");
    }
    return points.get(points.size() - 1);
  }
}
