package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.Spot;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a search everywhere, nearest corner first, and notes how far each vertex is. */
final class Survey implements Guide {
  static final int FEWEST_VIEWS_PER_TRIANGLE = 4;

  private final double[] distances;
  private final int mostViews;
  private int views;

  Survey(int vertexCount, int mostViews) {
    this.mostViews = mostViews;
    distances = new double[vertexCount];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
  }

  int views() {
    return views;
  }

  boolean isComplete() {
    return views <= mostViews;
  }

  /** Returns 0 for a vertex that cannot be reached. */
  double distance(int vertex) {
    return distances[vertex] == Double.POSITIVE_INFINITY ? 0 : distances[vertex];
  }

  @Override
  public @Nullable Spot goal() {
    return null;
  }

  @Override
  public double estimateCorner(View corner) {
    return corner.travelled;
  }

  @Override
  public double estimateOpening(View opening) {
    return opening.travelled;
  }

  @Override
  public boolean isFruitless(int entry) {
    return ++views > mostViews;
  }

  @Override
  public void saw(View from, int vertex, double x, double z) {
    distances[vertex] = Math.min(distances[vertex], from.distanceTo(x, z));
  }
}
