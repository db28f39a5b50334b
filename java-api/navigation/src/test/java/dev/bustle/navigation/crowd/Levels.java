package dev.bustle.navigation.crowd;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.Arrays;
import java.util.Random;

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
