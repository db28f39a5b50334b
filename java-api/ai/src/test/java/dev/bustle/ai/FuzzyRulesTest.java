package dev.bustle.ai;

import static dev.bustle.ai.Membership.*;
import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzyRulesTest {
  /** Each input's degree is its value, and the output is the degree of the rule. */
  private static FuzzyBuilder probe() {
    return FuzzyRules.builder()
        .input("a")
        .term("high", ramp(0, 1))
        .term("seldom", ramp(1, 0))
        .input("b")
        .term("high", ramp(0, 1))
        .output("y")
        .constant("one", 1)
        .defuzzifier(Defuzzifier.WEIGHTED_SUM)
        .otherwise(0);
  }

  @ParameterizedTest
  @CsvSource({
    "a is very high, 0.0625",
    "a is somewhat high, 0.5",
    "a is not very high, 0.9375",
    "a is very not high, 0.5625",
    "a is extremely high, 0.125",
    "b is extremely high, 0.68",
    "a is seldom high, 0.35355",
    "a is seldom, 0.75",
    "a is any, 1",
    "b is high or a is high and a is very high, 0.6",
    "(b is high or a is high) and a is very high, 0.0625",
    "NOT (A IS HIGH AND b is high), 0.75"
  })
  void hedgesAndConnectivesHaveTheirUsualMeanings(String condition, double degree) {
    assertThat(probe().rule("if " + condition + " then y is one").build().evaluate(0.25, 0.6))
        .isCloseTo(degree, within(1e-5));
  }

  @ParameterizedTest
  @EnumSource(FuzzyAnd.class)
  void eachNormObeysTheAxiomsAndDeMorgansLaw(FuzzyAnd and) {
    for (double a = 0; a <= 1; a += 0.125) {
      assertThat(and.of(a, 1)).isCloseTo(a, within(1e-12));
      for (double b = 0; b <= 1; b += 0.125) {
        assertThat(and.of(a, b))
            .isBetween(0.0, Math.min(a, b) + 1e-12)
            .isCloseTo(and.of(b, a), within(1e-12));
        assertThat(and.dual().of(a, b)).isCloseTo(1 - and.of(1 - a, 1 - b), within(1e-12));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "CENTROID, 3.7308",
    "BISECTOR, 3.25",
    "SMALLEST_OF_MAXIMUM, 0",
    "MEAN_OF_MAXIMUM, 2",
    "LARGEST_OF_MAXIMUM, 4"
  })
  void eachMethodMatchesGeometry(Defuzzifier method, double expected) {
    // A block of 4 by 1 from 0, and one of 5 by 1/2 from 4.
    FuzzyRules rules =
        FuzzyRules.builder()
            .input("a")
            .term("high", ramp(0, 1))
            .output("y", 0, 10)
            .term("left", rectangle(0, 4))
            .term("right", rectangle(4, 9))
            .defuzzifier(method)
            .rule("if a is high then y is left")
            .rule("if a is high then y is right with 0.5")
            .build();

    assertThat(rules.evaluate(1)).isCloseTo(expected, within(0.01));
    assertThat(rules.evaluate(0)).isNaN();
  }

  @Test
  void mamdaniMatchesAFineIntegralOnRandomRules() {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      FuzzyAnd activation = round % 2 == 0 ? FuzzyAnd.MINIMUM : FuzzyAnd.PRODUCT;
      FuzzyOr accumulation = List.of(FuzzyOr.values()).get(round % 3);
      Membership one = triangle(random.nextDouble(3), 4, 5 + random.nextDouble(5));
      Membership two = gaussian(random.nextDouble(10), 0.3 + random.nextDouble());
      double a = random.nextDouble();
      double b = random.nextDouble();
      double area = 0;
      double moment = 0;
      for (double x = 0.00025; x < 10; x += 0.0005) {
        double height = accumulation.of(activation.of(a, one.at(x)), activation.of(b, two.at(x)));
        area += height;
        moment += height * x;
      }
      FuzzyRules rules =
          FuzzyRules.builder()
              .input("a")
              .term("high", ramp(0, 1))
              .input("b")
              .term("high", ramp(0, 1))
              .output("y", 0, 10)
              .term("one", one)
              .term("two", two)
              .accumulation(accumulation)
              .activation(activation)
              .rule("if a is high then y is one")
              .rule("if b is high then y is two")
              .build();

      assertThat(rules.evaluate(a, b)).isCloseTo(moment / area, within(1e-3));
    }
  }

  @Test
  void sugenoAveragesLinearTermsForEachOutput() {
    FuzzyRules rules =
        probe()
            .output("z")
            .linear("slope", 4, -1, 2)
            .constant("flat", 10)
            .logic(FuzzyAnd.PRODUCT, FuzzyOr.MAXIMUM)
            .rule("if a is high and b is high then z is slope, y is one")
            .rule("if a is seldom then z is flat")
            .build();
    double[] out = new double[2];
    rules.evaluate(new double[] {0.5, 0.5}, out);

    assertThat(out)
        .containsExactly(new double[] {0.25, (0.25 * 3.5 + 0.5 * 10) / 0.75}, within(1e-12));
    assertThatThrownBy(() -> rules.evaluate(1, 1))
        .hasMessageContaining("evaluate(inputs, outputs)");
  }

  @Test
  void mistakesNameTheRuleAndTheFix() {
    assertThatThrownBy(() -> probe().rule("if a is hihg then y is one").build())
        .hasMessage(
            "In the rule \"if a is hihg then y is one\": \"a\" has no term \"hihg\". Did you mean \"high\"?");
    assertThatThrownBy(() -> probe().rule("if a is high then y is one").build().evaluate(1))
        .hasMessageContaining("inputs [a, b]");
    assertThatThrownBy(() -> probe().build()).hasMessageContaining("no rules");
    assertThatThrownBy(() -> triangle(3, 2, 1)).hasMessageContaining("must not decrease");
  }
}
