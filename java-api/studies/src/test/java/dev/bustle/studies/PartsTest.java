package dev.bustle.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PartsTest {
  @Test
  void valuesAreSplitAtTopLevelCommasAlone() {
    assertThat(
            Axis.parse(
                    "k = [1, [2, 3]],{ mean = 1, sd = 2 }, \"a\\\",]\",'b,\\',POLYGON ((0 0, 1 1)),it's")
                .values())
        .containsExactly(
            "[1, [2, 3]]",
            "{ mean = 1, sd = 2 }",
            "\"a\\\",]\"",
            "'b,\\'",
            "POLYGON ((0 0, 1 1))",
            "it's");
  }

  @ParameterizedTest
  @ValueSource(strings = {"k", "k=", "=1", "k=1,,2", "k=1,", "k=[1,2", "k='a", "k=1,1", "@k=1"})
  void aMalformedListIsRefused(String text) {
    assertThatThrownBy(() -> Axis.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }

  @Property(tries = 300, seed = "1")
  void theWorstOverlapIsThatOfAllPairs(@ForAll long seed) {
    Random random = new Random(seed);
    int size = random.nextInt(40);
    float[] at = new float[3 * size];
    float[] radii = new float[size];
    double worst = 0;
    for (int i = 0; i < size; i++) {
      at[3 * i] = random.nextFloat() * 30 - 15;
      at[3 * i + 1] = 3 * random.nextInt(2);
      at[3 * i + 2] = random.nextFloat() * 30 - 15;
      radii[i] = 0.2f + random.nextFloat();
      for (int j = 0; j < i; j++) {
        if (at[3 * i + 1] == at[3 * j + 1]) {
          double apart = Math.hypot(at[3 * i] - at[3 * j], at[3 * i + 2] - at[3 * j + 2]);
          worst = Math.max(worst, 1 - apart / (radii[i] + radii[j]));
        }
      }
    }
    assertThat(new Overlaps(at, radii).worst(size)).isCloseTo(worst, within(1e-6));
  }
}
