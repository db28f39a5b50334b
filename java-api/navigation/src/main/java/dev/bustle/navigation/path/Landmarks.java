package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.RegionMap;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * The true distances from a few far-flung places to every vertex. Two points are at least as far
 * apart as their distances from a landmark differ, which tells a search of detours ahead (Goldberg
 * and Harrelson's ALT). Immutable.
 */
public final class Landmarks {
  private static final int COUNT = 20;

  /** Beyond this, measuring would hold up the first query for seconds. */
  private static final int MAX_TRIANGLES = 30_000;

  private final TriangleMesh mesh;

  /** Those of a vertex are in a row. They are 0 off the largest island. */
  private final float[] distances;

  /** Measures a flat level of moderate size that has never been edited, and no other. */
  public Landmarks(TriangleMesh mesh) {
    this.mesh = mesh;
    boolean worthIt = mesh.isFlat() && !mesh.isEdited() && mesh.triangleCount() <= MAX_TRIANGLES;
    distances = new float[worthIt ? COUNT * mesh.vertexCount() : 0];
    if (worthIt) {
      measure();
    }
  }

  /** Returns, for each vertex, a length that no path from it to the goal falls below. */
  IntToDoubleFunction towards(Spot goal) {
    if (distances.length == 0) {
      return v -> 0;
    }
    float[] least = new float[COUNT];
    float[] most = new float[COUNT];
    Arrays.fill(most, Float.POSITIVE_INFINITY);
    for (int e = 3 * goal.triangle(); e < 3 * goal.triangle() + 3; e++) {
      int v = mesh.from(e);
      float apart = (float) Plane.length(mesh.x(v) - goal.x(), mesh.z(v) - goal.z());
      for (int k = 0; k < COUNT; k++) {
        least[k] = Math.max(least[k], distances[COUNT * v + k] - apart);
        most[k] = Math.min(most[k], distances[COUNT * v + k] + apart);
      }
    }
    return v -> {
      // The bits of positive floats are ordered as they are, and compare without a branch.
      int bound = 0;
      for (int k = 0; k < COUNT; k++) {
        float distance = distances[COUNT * v + k];
        bound = Math.max(bound, Float.floatToRawIntBits(distance - most[k]));
        bound = Math.max(bound, Float.floatToRawIntBits(least[k] - distance));
      }
      return Float.intBitsToFloat(bound);
    };
  }

  /** Each landmark is the vertex farthest from those before it. The first place only seeds that. */
  private void measure() {
    RegionMap islands = RegionMap.of(mesh, 0);
    int edge = 0;
    for (int t = 0; t < mesh.triangleCount(); t++) {
      edge = islands.area(islands.at(t)) > islands.area(islands.at(edge / 3)) ? 3 * t : edge;
    }
    Access access = new Access(mesh, 0);
    ShortestSearch.Memory memory = new ShortestSearch.Memory();
    double[] nearest = new double[mesh.vertexCount()];
    for (int k = -1; k < COUNT; k++) {
      Spot place = new Spot(edge / 3, mesh.x(mesh.from(edge)), mesh.z(mesh.from(edge)));
      Survey survey = new Survey(mesh.vertexCount());
      new ShortestSearch(mesh, memory, access, survey).from(place);
      for (int v = 0; v < nearest.length; v++) {
        nearest[v] = k <= 0 ? survey.distance(v) : Math.min(nearest[v], survey.distance(v));
        distances[COUNT * v + Math.max(0, k)] = (float) survey.distance(v);
      }
      for (int e = 0; e < 3 * mesh.triangleCount(); e++) {
        edge = nearest[mesh.from(e)] > nearest[mesh.from(edge)] ? e : edge;
      }
    }
  }
}
