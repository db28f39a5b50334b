package dev.bustle.benchmarks.ai;

import java.util.Arrays;

/** The neighbour search that gdx-ai lacks: a counting sort into cells, over plain floats. */
final class GdxGrid {
  /** The birds in cell order. */
  final int[] order;

  /** The candidates that {@link #find} found. Each has a place in that order, and a distance. */
  final int[] near;

  final int[] places;
  final float[] squaredDistances;
  int found;

  private final float[] sorted;
  private final float[] xs;
  private final float[] ys;
  private final float[] zs;
  private final int[] cellOf;
  private final float radius;
  private final float reach;
  private final int side;
  private final int layers;
  private final int[] first;
  private int candidates;
  private int listedCell;

  /** The birds must stay within the reach of the origin. */
  GdxGrid(int birds, float radius, float reach, boolean flat) {
    this.radius = radius;
    this.reach = reach + radius;
    side = (int) (2 * this.reach / radius) + 2;
    layers = flat ? 0 : 1;
    first = new int[side * side * (flat ? 1 : side) + 1];
    order = new int[birds];
    cellOf = new int[birds];
    near = new int[birds];
    places = new int[birds];
    xs = new float[birds];
    ys = new float[birds];
    zs = new float[birds];
    squaredDistances = new float[birds];
    sorted = new float[3 * birds];
  }

  void sort(float[] positions) {
    listedCell = -1;
    Arrays.fill(first, 0);
    for (int bird = 0; bird < order.length; bird++) {
      int at = 3 * bird;
      cellOf[bird] =
          cell(positions[at])
              + side * (cell(positions[at + 1]) + side * layers * cell(positions[at + 2]));
      first[cellOf[bird]]++;
    }
    for (int cell = 1; cell < first.length; cell++) {
      first[cell] += first[cell - 1];
    }
    for (int bird = order.length - 1; bird >= 0; bird--) {
      int place = --first[cellOf[bird]];
      order[place] = bird;
      System.arraycopy(positions, 3 * bird, sorted, 3 * place, 3);
    }
  }

  /** Lists the birds in reach of the one at a place, itself included, as the twin does. */
  void find(int place) {
    if (cellOf[order[place]] != listedCell) {
      listCandidates(cellOf[order[place]]);
    }
    float x = sorted[3 * place];
    float y = sorted[3 * place + 1];
    float z = sorted[3 * place + 2];
    for (int i = 0; i < candidates; i++) {
      float dx = xs[i] - x;
      float dy = ys[i] - y;
      float dz = zs[i] - z;
      squaredDistances[i] = dx * dx + dy * dy + dz * dz;
    }
    int reachBits = Float.floatToRawIntBits(radius * radius);
    int count = 0;
    for (int i = 0; i < candidates; i++) {
      near[count] = i;
      count += (Float.floatToRawIntBits(squaredDistances[i]) - reachBits) >>> 31;
    }
    found = count;
  }

  private void listCandidates(int own) {
    int count = 0;
    for (int layer = -layers; layer <= layers; layer++) {
      for (int row = -1; row <= 1; row++) {
        int cell = own + side * (row + side * layer);
        for (int other = first[cell - 1], end = first[cell + 2]; other != end; other++) {
          xs[count] = sorted[3 * other];
          ys[count] = sorted[3 * other + 1];
          zs[count] = sorted[3 * other + 2];
          places[count++] = other;
        }
      }
    }
    candidates = count;
    listedCell = own;
  }

  private int cell(float metres) {
    return (int) ((metres + reach) / radius);
  }
}
