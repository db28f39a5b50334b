package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The true distances from a few far-flung places to every vertex of a level as it was built. Two
 * points are at least as far apart as their distances from a landmark differ, which tells a search
 * of detours ahead (Goldberg and Harrelson's ALT). Obstacles only lengthen paths, so it also serves
 * the level's edited copies. Safe on any thread.
 */
public final class Landmarks {
  private static final int MOST = 20;
  private static final int HORIZON_VIEWS = 400;

  /** Views for all surveys together, which hold up the first query for up to a second. */
  private static final int BUDGET = 6_000_000;

  /** With no time for this many surveys, there are no landmarks. */
  private static final int FEWEST_SURVEYS = 4;

  private final TriangleMesh base;

  /** Those of a vertex are in a row, and 0 off the largest island. Measured when first needed. */
  private volatile float @Nullable [] measured;

  public Landmarks(TriangleMesh level) {
    base = level.base();
  }

  /**
   * Returns, for each vertex of a mesh, a length that no path from it to the goal falls below.
   *
   * @param tight whether to spend some microseconds on a closer bound
   */
  @SuppressWarnings("ReferenceEquality") // An edited mesh is another object.
  IntToDoubleFunction towards(TriangleMesh mesh, Spot goal, boolean tight) {
    if (!mesh.links().isEmpty() || distances().length == 0) {
      return v -> 0;
    }
    if (mesh == base) {
      return towards(goal, tight);
    }
    int under = base.locate(goal.x(), mesh.pointAt(goal).y(), goal.z());
    if (under < 0) {
      return v -> 0;
    }
    IntToDoubleFunction bound = towards(new Spot(under, goal.x(), goal.z()), tight);
    return v ->
        v < base.vertexCount() && base.x(v) == mesh.x(v) && base.z(v) == mesh.z(v)
            ? bound.applyAsDouble(v)
            : between(bound, mesh.x(v), mesh.y(v), mesh.z(v));
  }

  private IntToDoubleFunction towards(Spot goal, boolean tight) {
    float[] distances = distances();
    int count = distances.length / base.vertexCount();
    float[] least = new float[count];
    float[] most = new float[count];
    Arrays.fill(most, Float.POSITIVE_INFINITY);
    // A shortest path ends in a straight line from a vertex that the goal sees.
    boolean exact =
        Horizon.forEachVertexSeen(
            base,
            goal,
            tight ? HORIZON_VIEWS : 0,
            v -> {
              float apart = (float) Plane.length(base.x(v) - goal.x(), base.z(v) - goal.z());
              for (int k = 0; k < count; k++) {
                least[k] = greater(least[k], distances[count * v + k] - apart);
                most[k] = lesser(most[k], distances[count * v + k] + apart);
              }
            });
    float[] floor = exact ? most : least;
    return v -> {
      int bound = 0;
      for (int k = 0, row = count * v; k < count; k++) {
        float distance = distances[row + k];
        bound = Math.max(bound, Float.floatToRawIntBits(distance - most[k]));
        bound = Math.max(bound, Float.floatToRawIntBits(floor[k] - distance));
      }
      return Float.intBitsToFloat(bound);
    };
  }

  /** Bounds a vertex that an edit has made, by the corners of the triangle that it lies in. */
  private double between(IntToDoubleFunction bound, double x, double y, double z) {
    int t = base.locate(x, y, z);
    double best = 0;
    for (int e = 3 * t; t >= 0 && e < 3 * t + 3; e++) {
      int v = base.from(e);
      best = Math.max(best, bound.applyAsDouble(v) - Plane.length(base.x(v) - x, base.z(v) - z));
    }
    return best;
  }

  // The bits of floats compare without a branch, and in order unless both are negative.
  private static float greater(float a, float b) {
    return Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(a), Float.floatToRawIntBits(b)));
  }

  private static float lesser(float a, float b) {
    return Float.intBitsToFloat(Math.min(Float.floatToRawIntBits(a), Float.floatToRawIntBits(b)));
  }

  private float[] distances() {
    float[] known = measured;
    if (known == null) {
      known = measure();
      measured = known;
    }
    return known;
  }

  /** Each landmark is the vertex farthest from those before it. The first place only seeds that. */
  private float[] measure() {
    if (base.triangleCount() > BUDGET / FEWEST_SURVEYS / Survey.FEWEST_VIEWS_PER_TRIANGLE) {
      return new float[0];
    }
    RegionMap islands = RegionMap.of(base, 0);
    int edge = 0;
    for (int t = 0; t < base.triangleCount(); t++) {
      edge = islands.area(islands.at(t)) > islands.area(islands.at(edge / 3)) ? 3 * t : edge;
    }
    Access access = new Access(base, 0);
    ShortestSearch.Memory memory = new ShortestSearch.Memory();
    double[] nearest = new double[base.vertexCount()];
    float[] distances = {};
    for (int k = -1, count = 0; k < count; k++) {
      Spot place = new Spot(edge / 3, base.x(base.from(edge)), base.z(base.from(edge)));
      Survey survey = new Survey(nearest.length, BUDGET / FEWEST_SURVEYS);
      new ShortestSearch(base, memory, access, survey).from(place);
      if (!survey.isComplete()) {
        return new float[0];
      }
      if (k < 0) {
        count = Math.min(BUDGET / Math.max(survey.views(), 1) - 1, MOST);
        distances = new float[count * nearest.length];
      }
      for (int v = 0; v < nearest.length; v++) {
        nearest[v] = k <= 0 ? survey.distance(v) : Math.min(nearest[v], survey.distance(v));
        distances[count * v + Math.max(0, k)] = (float) survey.distance(v);
      }
      for (int e = 0; e < 3 * base.triangleCount(); e++) {
        edge = nearest[base.from(e)] > nearest[base.from(edge)] ? e : edge;
      }
    }
    return distances;
  }
}
