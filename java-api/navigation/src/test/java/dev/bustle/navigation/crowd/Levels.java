package dev.bustle.navigation.crowd;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** Levels that several tests walk. */
final class Levels {
  private Levels() {}

  /** A grid with random blocks and single cells taken out. */
  static NavMesh rubble(int size, Random random) {
    boolean[] cells = new boolean[size * size];
    Arrays.fill(cells, true);
    for (int block = 0; block < size * size / 60; block++) {
      int x = random.nextInt(size);
      int z = random.nextInt(size);
      int width = 1 + random.nextInt(4);
      for (int row = z, end = Math.min(size, z + 1 + random.nextInt(4)); row < end; row++) {
        Arrays.fill(cells, row * size + x, row * size + Math.min(size, x + width), false);
      }
    }
    return NavMesh.fromGrid(size, size, cells);
  }

  /**
   * A yard from x = 0 to 20, a ramp beyond it up to 3 m, and a deck that runs back over the yard.
   */
  static NavMesh deckOverYard() {
    double[] xyz = {
      0, 0, 0, 20, 0, 0, 20, 0, 4, 20, 0, 10, 0, 0, 10, 30, 1.5, 0, 30, 1.5, 4, 34, 1.5, 0, 34, 1.5,
      10, 30, 1.5, 10, 30, 1.5, 6, 20, 3, 10, 20, 3, 6, 2, 3, 10, 2, 3, 6
    };
    int[] faces = {
      0, 1, 2, 0, 2, 4, 2, 3, 4, 1, 5, 6, 1, 6, 2, 5, 7, 6, 6, 7, 8, 6, 8, 10, 10, 8, 9, 10, 9, 11,
      10, 11, 12, 12, 11, 13, 12, 13, 14
    };
    return NavMesh.fromTriangles(xyz, faces);
  }

  /** Gently rolling ground of 30 m with a few holes, cut into triangles of very unequal shapes. */
  static NavMesh slivers(Random random) {
    int cells = 20;
    int row = cells + 1;
    double[] columns = lines(random, row);
    double[] rows = lines(random, row);
    double[] xyz = new double[3 * row * row];
    for (int v = 0; v < row * row; v++) {
      xyz[3 * v] = columns[v % row];
      xyz[3 * v + 2] = rows[v / row];
      xyz[3 * v + 1] = 0.1 * RandomLevels.hills(xyz[3 * v], xyz[3 * v + 2]);
    }
    IntStream.Builder faces = IntStream.builder();
    for (int cell = 0; cell < cells * cells; cell++) {
      int v = cell + cell / cells;
      int[] rising = {v, v + 1, v + row + 1, v, v + row + 1, v + row};
      int[] falling = {v, v + 1, v + row, v + 1, v + row + 1, v + row};
      if (random.nextInt(25) > 0) {
        IntStream.of(random.nextBoolean() ? rising : falling).forEach(faces);
      }
    }
    return NavMesh.fromTriangles(xyz, faces.build().toArray());
  }

  private static double[] lines(Random random, int count) {
    double[] lines = new double[count];
    for (int i = 1; i < count; i++) {
      lines[i] = lines[i - 1] + (random.nextBoolean() ? 0.1 : 3) * random.nextDouble(0.5, 1.5);
    }
    return lines;
  }

  static Vec3 anywhere(NavMesh level, Random random, double radius) {
    Vec3 low = level.min();
    Vec3 high = level.max();
    Vec3 wanted =
        new Vec3(
            low.x() + (high.x() - low.x()) * random.nextDouble(),
            low.y() + (high.y() - low.y()) * random.nextDouble(),
            low.z() + (high.z() - low.z()) * random.nextDouble());
    return level.nearest(wanted, radius).orElseThrow();
  }
}
