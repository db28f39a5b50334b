package dev.bustle.ai;

import static org.assertj.core.api.Assertions.*;

import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FclTest {
  private static final String PROBE =
      """
      FUNCTION_BLOCK probe (* The output is
        the input's degree. *)
      VAR_INPUT x : REAL; END_VAR
      VAR_OUTPUT y : REAL; END_VAR
      FUZZIFY x
        TERM in := (0, 0) (1, 1);
      END_FUZZIFY
      DEFUZZIFY y
        TERM one := 1; RANGE := (0..1);
        METHOD : COGSS; DEFAULT := 0;
      END_DEFUZZIFY
      RULEBLOCK only // one rule
        AND : MIN;
        RULE 1 : IF x IS in THEN y IS one;
      END_RULEBLOCK
      END_FUNCTION_BLOCK
      """;

  @TempDir Path folder;

  @Test
  void theDimmerMatchesFuzzylitesTable() throws IOException {
    FuzzyRules rules = FuzzyRules.load(Places.publicData("fuzzy/SimpleDimmer.fcl"));
    List<String> rows = Files.readAllLines(Places.publicData("fuzzy/SimpleDimmer.fld"));

    assertThat(rows).hasSize(1025);
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.replace("nan", "NaN").split(" ", -1);
      assertThat(rules.evaluate(Double.parseDouble(cells[0])))
          .as(row)
          .isCloseTo(Double.parseDouble(cells[1]), within(0.001));
    }
  }

  @Test
  void theTipperMatchesTheAreasOfItsTrapezoids() {
    FuzzyRules rules = FuzzyRules.load(Places.publicData("fuzzy/tipper.fcl"));

    // Cheap is cut at 1/4 and average at 2/3, and a triangle cut at h has the area 5h(2 - h).
    double cheap = 5 * 0.25 * 1.75;
    double average = 5 * (2 / 3.0) * (4 / 3.0);
    assertThat(rules.evaluate(3, 7))
        .isCloseTo((5 * cheap + 15 * average) / (cheap + average), within(0.001));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Triangle 0 2 6              | 5  | 0.25
          trian 0 0 4                 | 0  | 1
          Triangle 0 2 6 0.5          | 2  | 0.5
          trape 0 4 5 6               | 1  | 0.25
          Trapezoid -inf -inf 1 3     | -9 | 1
          Rectangle 1 2               | 2  | 1
          Ramp 4 0                    | 1  | 0.75
          SShape 0 4                  | 1  | 0.125
          ZShape 0 4                  | 1  | 0.875
          PiShape 0 1 2 6             | 5  | 0.125
          Gaussian 3 2                | 5  | 0.60653
          gauss 3 2                   | -1 | 0.13534
          GaussianProduct 0 1 2 3     | 5  | 0.60653
          Bell 6 2 4                  | 9  | 0.03755
          gbell 2 4 6                 | 9  | 0.03755
          Sigmoid 4 2                 | 5  | 0.88080
          sigm 2 4                    | 5  | 0.88080
          SigmoidDifference 2 5 5 7   | 7  | 0.5
          SigmoidProduct 3 2 -5 8     | 8  | 0.49998
          Cosine 0 6                  | 1  | 0.75
          Spike 0 10                  | -1 | 0.36788
          (1, 1) (3, 0)               | -5 | 1
          (0,0), (2,0), (2,1), (4,.5) | 2  | 1
          2.5e0                       | 2.5| 1
          """)
  void eachShapeHasItsPublishedFormula(String shape, double x, double degree) {
    assertThat(FuzzyRules.parse(PROBE.replace("(0, 0) (1, 1)", shape)).evaluate(x))
        .isCloseTo(degree, within(1e-5));
  }

  @Test
  void filesAsPeopleSaveThemGiveOneResult() throws IOException {
    for (String text :
        List.of(
            "\uFEFF" + PROBE.replace("\n", "\r\n"),
            PROBE.replace('\n', '\r'),
            PROBE.toLowerCase(Locale.ROOT),
            PROBE.replace("IS in", "is\u00a0IN").replace(";", ""),
            PROBE.replace(" probe", "").replace(" only", ""))) {
      assertThat(FuzzyRules.load(Files.writeString(folder.resolve("a.fcl"), text)).evaluate(0.3))
          .isEqualTo(0.3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          IS in THEN    | IS inn THEN      | 14 | Did you mean "in"?
          IF x          | IF y             | 14 | No input is declared as "y"
          IS one;       | IS one WITH 2;   | 14 | Give 0 to 1
          THEN y IS one | AND              | 14 | Expected an input but the rule ends
          (0, 0) (1, 1) | (1, 0) (0, 1)    | 6  | out of order
          (0, 0) (1, 1) | Function x * 2   | 6  | The shape "Function" is not supported
          (0, 0) (1, 1) | trian 0,5 1 2    | 6  | write decimals with a point
          (0, 0) (1, 1) | trian 3 2 1      | 6  | must not decrease
          one := 1      | one := trian 0 1 2 | 9 | does not suit the method
          one := 1      | one := Linear 1 2 3 | 9 | each of the 1 inputs
          (0..1)        | (1..0)           | 9  | lower end first
          AND : MIN     | AND : MAXI       | 13 | "MAXI" is not supported
          END_FUZZIFY   | ''               | 8  | END_FUZZIFY but found "DEFUZZIFY"
          *)            | ''               | 1  | never ends
          y : REAL      | X : REAL         | 4  | two variables named
          """)
  void aFaultIsRefusedWithItsLineAndCause(String good, String bad, int line, String cause) {
    assertThatExceptionOfType(AiFileException.class)
        .isThrownBy(() -> FuzzyRules.parse(PROBE.replace(good, bad)))
        .withMessageStartingWith("text, line " + line + ": ")
        .withMessageContaining(cause);
  }

  @Test
  void oneOfSeveralBlocksMustBeNamed() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("two.fcl"),
            PROBE + PROBE.replace("probe", "twice").replace(":= 1;", ":= 2;"));

    assertThatThrownBy(() -> FuzzyRules.load(file)).hasMessageContaining("probe, twice");
    assertThat(FuzzyRules.load(file, "Twice").evaluate(1)).isEqualTo(2);
  }

  @Test
  void noChangeKeepsTheLastOutput() {
    FuzzyRules rules = FuzzyRules.parse(PROBE.replace("DEFAULT := 0", "DEFAULT := 7 | NC"));
    double[] last = {0.4};
    rules.evaluate(new double[] {0}, last);

    assertThat(last).containsExactly(0.4);
    assertThat(rules.evaluate(0)).isEqualTo(7);
  }

  @Test
  void longRulesWorkAndDeepOnesAreRefused() {
    assertThat(
            FuzzyRules.parse(PROBE.replace("IF x", "IF " + "x IS in AND ".repeat(20_000) + "x"))
                .evaluate(0.5))
        .isEqualTo(0.5);
    assertThatThrownBy(() -> FuzzyRules.parse(PROBE.replace("IF x", "IF " + "(".repeat(20_000))))
        .hasMessageContaining("over 100 deep");
  }

  @Test
  void damagedTextIsReadOrRefusedButNeverCrashes() {
    Random random = new Random(2);
    for (int round = 0; round < 1500; round++) {
      int from = random.nextInt(PROBE.length());
      String text =
          PROBE.substring(0, from)
              + PROBE.substring(
                  Math.min(PROBE.length(), from + random.nextInt(round % 3 == 0 ? 500 : 12)));
      Throwable thrown = catchThrowable(() -> FuzzyRules.parse(text));
      assertThat(thrown == null || thrown instanceof AiFileException)
          .as("%s from %s", thrown, text)
          .isTrue();
    }
  }
}
