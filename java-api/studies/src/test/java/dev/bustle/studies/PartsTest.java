package dev.bustle.studies;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
}
