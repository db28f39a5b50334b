package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Steers by the straight line to a goal, or by the landmarks where they say that it is farther.
 *
 * @param known the answers of {@code leastLeft} so far, since many views share a vertex
 * @param deadEnds null where there are links, which may lead out of one
 */
record GoalGuide(
    TriangleMesh mesh,
    Spot goal,
    IntToDoubleFunction leastLeft,
    Bests known,
    @Nullable DeadEnds deadEnds)
    implements Guide {
  GoalGuide {
    known.clear(mesh.vertexCount());
  }

  @Override
  public double estimateCorner(View corner) {
    return Math.max(corner.distanceTo(goal.x(), goal.z()), corner.travelled + left(corner.vertex));
  }

  /**
   * A point of the edge is no nearer to the goal than an end is, less the way to that end. That
   * bound is weakest at the point of the view that is farthest from the end.
   */
  @Override
  public double estimateOpening(View opening) {
    int a = mesh.from(opening.edge);
    int b = mesh.to(opening.edge);
    boolean detourAtA = hasDetour(a);
    boolean detourAtB = hasDetour(b);
    double best = detourAtA && detourAtB ? 0 : opening.estimate(mesh, goal.x(), goal.z());
    double byA = detourAtA ? left(a) + opening.lead(mesh, true) : 0;
    double byB = detourAtB ? left(b) + opening.lead(mesh, false) : 0;
    best = byA > best ? byA : best;
    return byB > best ? byB : best;
  }

  @Override
  public boolean isFruitless(int entry) {
    return deadEnds != null && deadEnds.isFruitless(entry, goal.triangle());
  }

  private boolean hasDetour(int v) {
    double left = left(v);
    return left * left > Plane.square(goal.x() - mesh.x(v), goal.z() - mesh.z(v));
  }

  private double left(int v) {
    if (known.get(v) == Double.POSITIVE_INFINITY) {
      known.set(v, leastLeft.applyAsDouble(v));
    }
    return known.get(v);
  }
}
