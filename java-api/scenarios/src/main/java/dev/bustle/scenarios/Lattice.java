package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.function.Consumer;

/**
 * A hexagonal lattice through (x, z): the densest way to stand.
 *
 * @param alongZ whether its rows run along z rather than x
 */
record Lattice(double spacing, double x, double z, boolean alongZ) {
  static final double ROW_HEIGHT = Math.sqrt(3) / 2;

  double areaPerSite() {
    return spacing * spacing * ROW_HEIGHT;
  }

  void forEachSite(Patch patch, Consumer<Vec3> action) {
    for (Patch.Triangle triangle : patch.triangles()) {
      Vec3[] corners = {triangle.a(), triangle.b(), triangle.c()};
      double[] u = new double[3];
      double[] v = new double[3];
      for (int i = 0; i < 3; i++) {
        double dx = corners[i].x() - x;
        double dz = corners[i].z() - z;
        u[i] = (alongZ ? dz : dx) / spacing;
        v[i] = (alongZ ? dx : dz) / (spacing * ROW_HEIGHT);
      }
      double top = Math.max(v[0], Math.max(v[1], v[2]));
      for (long row = (long) Math.ceil(Math.min(v[0], Math.min(v[1], v[2])));
          (double) row < top;
          row++) {
        scanRow(triangle, u, v, row, action);
      }
    }
  }

  /** Intervals are half open, so that a site on an edge belongs to one of its two triangles. */
  private void scanRow(
      Patch.Triangle triangle, double[] u, double[] v, long row, Consumer<Vec3> action) {
    double level = (double) row;
    double from = Double.MAX_VALUE;
    double to = -Double.MAX_VALUE;
    for (int low = 0; low < 3; low++) {
      for (int high = 0; high < 3; high++) {
        if (v[low] <= level && level < v[high]) {
          double crossing = u[low] + (u[high] - u[low]) * (level - v[low]) / (v[high] - v[low]);
          from = Math.min(from, crossing);
          to = Math.max(to, crossing);
        }
      }
    }
    double shift = (row & 1) == 0 ? 0 : 0.5;
    double across = level * spacing * ROW_HEIGHT;
    for (double site = Math.ceil(from - shift) + shift; site < to; site++) {
      double along = site * spacing;
      action.accept(triangle.over(x + (alongZ ? across : along), z + (alongZ ? along : across)));
    }
  }
}
