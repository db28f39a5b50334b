package dev.bustle.benchmarks.levels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** A square level with one ragged obstacle in each of a number of equal plots. */
record Rubble(int side, int obstacles) {
  private static final int[][] CORNERS = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

  /** Returns the level as one polygon with slanted holes. */
  String wkt() {
    StringJoiner rings = new StringJoiner(", ", "POLYGON (", ")");
    rings.add(ring(new double[] {0, 0, side, 0, side, side, 0, side}));
    outlines().forEach(outline -> rings.add(ring(outline)));
    return rings.toString();
  }

  /** Returns the level as cells, with the box on each obstacle's diagonal blocked. */
  boolean[] cells() {
    boolean[] walkable = new boolean[side * side];
    Arrays.fill(walkable, true);
    for (double[] outline : outlines()) {
      for (int z = (int) outline[1]; z < (int) outline[5]; z++) {
        Arrays.fill(walkable, z * side + (int) outline[0], z * side + (int) outline[4], false);
      }
    }
    return walkable;
  }

  private List<double[]> outlines() {
    Random random = new Random(1);
    int columns = (int) Math.ceil(Math.sqrt(obstacles));
    double plot = (double) side / columns;
    List<double[]> outlines = new ArrayList<>();
    for (int i = 0; i < obstacles; i++) {
      int[] place = {i % columns, i / columns};
      double[] outline = new double[8];
      for (int k = 0; k < outline.length; k++) {
        double reach = CORNERS[k / 2][k % 2] * (0.15 + 0.25 * random.nextDouble());
        outline[k] = Math.rint((place[k % 2] + 0.5 + reach) * plot * 1000) / 1000;
      }
      outlines.add(outline);
    }
    return outlines;
  }

  private static String ring(double[] outline) {
    StringJoiner points = new StringJoiner(", ", "(", ")");
    for (int k = 0; k <= outline.length; k += 2) {
      points.add(outline[k % outline.length] + " " + outline[k % outline.length + 1]);
    }
    return points.toString();
  }
}
