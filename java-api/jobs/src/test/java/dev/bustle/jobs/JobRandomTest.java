package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.support.Hashes;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JobRandomTest {
  @Property(tries = 100, seed = "1")
  void drawsWhatTheJdksSplitMixDoes(@ForAll long seed, @ForAll long tick, @ForAll long id) {
    var peer = new SplittableRandom(Hashes.mix(Hashes.mix(Hashes.mix(0, seed), tick), id));
    JobRandom random = JobRandom.of(seed, tick, id);
    for (int i = 0; i < 5; i++) {
      assertThat(random.nextLong()).isEqualTo(peer.nextLong());
    }
  }

  /** The values come from the same formulas in Python. */
  @Test
  void itsNumbersArePinned() {
    JobRandom random = JobRandom.of(1, 2, 3);
    assertThat(random.nextLong()).isEqualTo(0x12588d809dce88a7L);
    assertThat(random.nextFloat()).isEqualTo(14484302 * 0x1p-24f);
    assertThat(random.nextDouble()).isEqualTo(0.35718975682944265);
    assertThat(random.nextGaussian()).isEqualTo(-0.9544966379216682);
  }

  @Test
  void nearbySeedsTicksAndIdsShareNoDraw() {
    Set<Long> draws = new HashSet<>();
    for (int i = 0; i < 4096; i++) {
      JobRandom random = JobRandom.of(i & 15, (i >> 4) & 15, i >> 8);
      draws.add(random.nextLong());
      draws.add(random.nextLong());
    }
    assertThat(draws).hasSize(2 * 4096);
  }

  @Test
  void drawsAcrossIdsFollowTheirDistributions() {
    int n = 60_000;
    int[] pairs = new int[12];
    var normal = new DoubleSummaryStatistics();
    int withinOneSigma = 0;
    for (int id = 0; id < n; id++) {
      JobRandom random = JobRandom.of(7, 0, id);
      pairs[2 * random.nextInt(6) + (random.nextBoolean() ? 1 : 0)]++;
      double value = random.nextGaussian();
      normal.accept(value);
      withinOneSigma += Math.abs(value) < 1 ? 1 : 0;
    }
    double chiSquared = 0;
    for (int count : pairs) {
      chiSquared += Math.pow(count - n / 12.0, 2) / (n / 12.0);
    }
    assertThat(chiSquared).as("the 99.9% point for 11 degrees of freedom").isLessThan(31.26);
    assertThat(normal.getAverage()).isCloseTo(0, within(0.015));
    assertThat(withinOneSigma / (double) n).isCloseTo(0.6827, within(0.006));
  }

  @Property(tries = 300, seed = "2")
  void staysInsideAnyRange(@ForAll long id, @ForAll int a, @ForAll int b) {
    JobRandom random = JobRandom.of(0, 0, id);
    if (a != b) {
      int from = Math.min(a, b);
      int to = Math.max(a, b);
      assertThat(random.nextInt(from, to)).isBetween(from, to - 1);
      assertThat(random.nextDouble(from, to)).isGreaterThanOrEqualTo(from).isLessThan(to);
    }
    float only = (float) a;
    assertThat(random.nextFloat(only, Math.nextUp(only))).isEqualTo(only);
  }

  @Test
  void emptyAndEndlessRangesAreRefused() {
    JobRandom random = JobRandom.of(0, 0, 0);
    assertThatThrownBy(() -> random.nextInt(0)).hasMessageContaining("from 0 up to 0");
    assertThatIllegalArgumentException().isThrownBy(() -> random.nextFloat(0, Float.NaN));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> random.nextDouble(0, Double.POSITIVE_INFINITY));
  }
}
