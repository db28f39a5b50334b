package dev.bustle.navigation.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Shapes whose loading time grows with the square of their size. */
class TangleTest {
  private static String star(int points, double inner) {
    StringJoiner ring = new StringJoiner(", ", "POLYGON ((", "))");
    for (int i = 0; i <= points; i++) {
      double radius = i % 2 == 0 ? inner : 1000;
      double angle = 2 * Math.PI * (i % points) / points;
      ring.add(radius * Math.cos(angle) + " " + radius * Math.sin(angle));
    }
    return ring.toString();
  }

  @Test
  void aHugeStarIsRefused() {
    assertThatThrownBy(() -> NavMesh.fromWkt(star(100_000, 100)))
        .isInstanceOf(LevelException.class)
        .hasMessageContaining("spikes");
  }

  @Test
  void aHugeFanIsRefused() {
    int count = 100_000;
    double[] xyz = new double[3 * count + 3];
    int[] indices = new int[3 * count];
    for (int i = 0; i < count; i++) {
      xyz[3 * i] = 1000 * Math.cos(2 * Math.PI * i / count);
      xyz[3 * i + 2] = 1000 * Math.sin(2 * Math.PI * i / count);
      indices[3 * i] = count;
      indices[3 * i + 1] = i;
      indices[3 * i + 2] = (i + 1) % count;
    }
    assertThatThrownBy(() -> NavMesh.fromTriangles(xyz, indices))
        .isInstanceOf(LevelException.class)
        .hasMessageContaining("fans");
  }

  @Test
  void aSmallStarAndAFineCircleLoad() {
    double spikes = 500 * 0.5 * 100 * 1000 * Math.sin(2 * Math.PI / 500);
    assertThat(NavMesh.fromWkt(star(500, 100)).area()).isCloseTo(spikes, withinPercentage(0.01));
    assertThat(NavMesh.fromWkt(star(20_000, 1000)).area())
        .isCloseTo(Math.PI * 1e6, withinPercentage(0.01));
  }
}
