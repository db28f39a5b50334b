package dev.bustle.ai;

import dev.bustle.ai.common.Limits;
import dev.bustle.ai.common.Micros;
import dev.bustle.jobs.JobRandom;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A route through points, with a wait at each.
 *
 * <pre>{@code
 * Patrol round = Patrol.loop().through(0, 0, 0).through(8, 0, 0).waiting(2).through(8, 0, 5).build();
 * round.move(state, motion, id, 1.5f, dt);
 * }</pre>
 *
 * <p>A patrol is immutable, and serves any number of agents on any number of threads. Each agent
 * has a {@link PatrolState}.
 */
public final class Patrol {
  enum Order {
    ONCE,
    LOOP,
    PING_PONG,
    RANDOM
  }

  record Point(float x, float y, float z, long waitMicros, float weight) {}

  /** Bounds a tick's work where points coincide. */
  private static final int MOST_ARRIVALS_PER_TICK = 64;

  private final Order order;
  private final List<Point> points;
  private final double[] weightBefore;
  private final long seed;
  private final float originX;
  private final float originY;
  private final float originZ;

  Patrol(Order order, List<Point> points, long seed) {
    this.order = order;
    this.points = List.copyOf(points);
    this.seed = seed;
    weightBefore = new double[points.size() + 1];
    IntStream.range(0, points.size())
        .forEach(i -> weightBefore[i + 1] = weightBefore[i] + points.get(i).weight());
    originX = 0;
    originY = 0;
    originZ = 0;
  }

  private Patrol(Patrol route, float x, float y, float z) {
    order = route.order;
    points = route.points;
    weightBefore = route.weightBefore;
    seed = route.seed;
    originX = Limits.coordinate("x of a patrol's shift", route.originX + x);
    originY = Limits.coordinate("y of a patrol's shift", route.originY + y);
    originZ = Limits.coordinate("z of a patrol's shift", route.originZ + z);
  }

  /** Begins a patrol that ends at its last point. */
  public static PatrolBuilder once() {
    return new PatrolBuilder(Order.ONCE);
  }

  /** Begins a patrol that goes from its last point back to its first. */
  public static PatrolBuilder loop() {
    return new PatrolBuilder(Order.LOOP);
  }

  /** Begins a patrol that turns round at each end. */
  public static PatrolBuilder pingPong() {
    return new PatrolBuilder(Order.PING_PONG);
  }

  /**
   * Begins a patrol that goes to its first point, then each time draws one of the others. All are
   * equally likely unless they are {@link PatrolBuilder#weighted}.
   */
  public static PatrolBuilder random() {
    return new PatrolBuilder(Order.RANDOM);
  }

  /**
   * Moves an agent for one tick, and sets its velocity. It passes exactly through each point, and
   * time left over on arrival goes to the wait and the next leg.
   *
   * @param id any number that differs between agents, so that they draw different points
   * @param speed in metres a second
   * @return false once the patrol has nowhere left to go, and the last wait is over
   */
  public boolean move(PatrolState state, Motion motion, long id, float speed, float dt) {
    Limits.within("speed of a patrol", speed, 0, Limits.FARTHEST);
    float left = Limits.tick(dt);
    for (int round = 0; round < MOST_ARRIVALS_PER_TICK; round++) {
      Point point = pointOf(state);
      if (!state.waiting()) {
        left = approach(point, motion, speed, left);
        if (left < 0) {
          return true;
        }
        state.arrivals(state.arrivals() + 1);
        state.waiting(true);
        state.waitMicros(0);
      }
      motion.setVelocity(0, 0, 0);
      long waited = state.waitMicros() + Micros.ofTick(left);
      state.waitMicros(Math.min(waited, point.waitMicros()));
      if (waited < point.waitMicros()) {
        return true;
      }
      if (points.size() == 1 || (order == Order.ONCE && state.point() == points.size() - 1)) {
        return false;
      }
      left = Math.min(left, Micros.toSeconds(waited - point.waitMicros()));
      state.point(next(state, id));
      state.waiting(false);
    }
    return true;
  }

  /**
   * Returns the same route, moved by some metres. It shares the points, so call it in every tick:
   * one route then serves agents that start in different places, or follows something that moves.
   */
  public Patrol movedBy(float x, float y, float z) {
    return new Patrol(this, x, y, z);
  }

  /** Returns the number of points. */
  public int size() {
    return points.size();
  }

  private Point pointOf(PatrolState state) {
    if (state.point() < 0 || state.point() >= points.size()) {
      throw new IllegalArgumentException(
          "The agent makes for point %s, but this patrol has %s. Call restart() on its state when it changes patrols."
              .formatted(state.point(), points.size()));
    }
    return points.get(state.point());
  }

  /** Returns the seconds left over on arrival, or -1 while the agent is on its way. */
  private float approach(Point point, Motion motion, float speed, float seconds) {
    float x = originX + point.x();
    float y = originY + point.y();
    float z = originZ + point.z();
    float distance = motion.distanceTo(x, y, z);
    if (distance <= speed * seconds) {
      motion.moveTo(x, y, z);
      return distance == 0 ? seconds : Math.max(0, seconds - distance / speed);
    }
    float scale = speed / distance;
    motion.setVelocity(
        (x - motion.x()) * scale, (y - motion.y()) * scale, (z - motion.z()) * scale);
    motion.coast(seconds);
    return -1;
  }

  private int next(PatrolState state, long id) {
    int last = points.size() - 1;
    int point = state.point();
    return switch (order) {
      case ONCE, LOOP -> point == last ? 0 : point + 1;
      case PING_PONG -> {
        boolean outward = Math.floorMod(state.arrivals() - 1, 2L * last) < last;
        yield point == 0 || (outward && point < last) ? point + 1 : point - 1;
      }
      case RANDOM -> drawOtherThan(point, JobRandom.of(seed, state.arrivals(), id).nextDouble());
    };
  }

  private int drawOtherThan(int point, double fraction) {
    double own = points.get(point).weight();
    double drawn = fraction * (weightBefore[points.size()] - own);
    boolean later = point == 0 || (drawn >= weightBefore[point] && point < points.size() - 1);
    int low = later ? point + 1 : 0;
    int high = later ? points.size() - 1 : point - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (weightBefore[middle] <= (later ? drawn + own : drawn)) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
