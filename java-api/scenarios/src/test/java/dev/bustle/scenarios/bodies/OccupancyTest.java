package dev.bustle.scenarios.bodies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Vec3;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OccupancyTest {
  @Property(tries = 100, seed = "1")
  void overlapsAreThoseOfAllPairs(@ForAll long seed) {
    Random random = new Random(seed);
    Occupancy bodies = new Occupancy(0);
    Vec3[] at = new Vec3[40];
    double[] radii = new double[at.length];
    for (int i = 0; i < at.length; i++) {
      at[i] =
          new Vec3(random.nextDouble(-15, 15), 3 * random.nextInt(2), random.nextDouble(-15, 15));
      radii[i] = 0.05 * Math.pow(200, random.nextDouble() * random.nextDouble());
      double worst = 0;
      for (int j = 0; j < i; j++) {
        if (at[i].y() == at[j].y()) {
          worst = Math.max(worst, 1 - at[i].distanceTo(at[j]) / (radii[i] + radii[j]));
        }
      }
      assertThat(bodies.overlap(at[i], radii[i])).isCloseTo(worst, within(1e-9));
      assertThat(bodies.isFree(at[i], radii[i])).isEqualTo(worst == 0);
      bodies.add(at[i], radii[i]);
    }
  }
}
