package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FuzzyCommandTest {
  private static final String ECHO =
      """
      FUNCTION_BLOCK echo
      VAR_INPUT a : REAL; b : REAL; END_VAR
      VAR_OUTPUT x : REAL; y : REAL; END_VAR
      DEFUZZIFY x TERM a := Linear 1 0; END_DEFUZZIFY
      DEFUZZIFY y TERM b := Linear 0 1; END_DEFUZZIFY
      RULEBLOCK RULE 1 : IF a IS any THEN x IS a, y IS b; END_RULEBLOCK
      END_FUNCTION_BLOCK
      """;

  @TempDir Path folder;

  private Outcome fuzzy(String rules, String table) throws IOException {
    return bustle(
        "fuzzy",
        Files.writeString(folder.resolve("r.fcl"), rules),
        "--table",
        Files.writeString(folder.resolve("t.csv"), table));
  }

  private static double number(String text) {
    return Double.parseDouble(text.replace("nan", "NaN"));
  }

  @Test
  void theDimmerMatchesItsPublishedTable() throws IOException {
    Path table = Places.publicData("fuzzy/SimpleDimmer.fld");
    List<String> rows = Files.readAllLines(table);
    Outcome outcome =
        bustle("fuzzy", Places.publicData("fuzzy/SimpleDimmer.fcl"), "--table", table);

    assertThat(outcome.out().lines().map(FuzzyCommandTest::number))
        .hasSize(1024)
        .zipSatisfy(
            rows.subList(1, rows.size()),
            (ours, row) ->
                assertThat(ours).isCloseTo(number(row.split(" ", -1)[1]), within(0.001)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a b\n1.5 -2\nnan 0",
        "\uFEFFB\tnote\tA\r\n-2\ttwo words\t1.5\r\n\r\n0\t\tNaN\r\n",
        "Readings of a and b\n\n  a   b\n# first\n  15e-1  -2.\n  nan  0\n",
        "Title,,\n\"a\",\"note\",\"b\"\n1.5,\"x, \"\"y\"\"\",-2\n,,\nnan,,0,\n",
        "a;b\r1,5;\u22122\rnan;0",
        "a, b\n\"1,5\", -2\nnan, 0"
      })
  void tablesAsPeopleSaveThemGiveOneResult(String table) throws IOException {
    assertThat(fuzzy(ECHO, table).out().lines())
        .containsExactly("1.500000000 -2.000000000", "nan nan");
  }

  @Test
  void faultsAreRefusedWithTheirPlace() throws IOException {
    fuzzy(ECHO, "1 2\n").assertRefused("Put this header above the rows: a b");
    fuzzy(ECHO, "a b\n1 2\n3 x\n").assertRefused("t.csv, line 3: b is \"x\"");
    fuzzy(ECHO, "a,b\n#DIV/0!,2\n").assertRefused("line 2: a is \"#div/0!\"");
    fuzzy(ECHO, "a,b\n1,5,2\n").assertRefused("line 2: The row has 3 values");
    fuzzy(ECHO, "a b\n1,500 2\n").assertRefused("thousands or decimals");
    fuzzy(ECHO, "a b A\n1 2 3").assertRefused("Two columns are named a");
    fuzzy(ECHO.replace("y IS b", "y IS c"), "a b\n")
        .assertRefused("r.fcl, line 6: \"y\" has no term \"c\"");
    bustle("fuzzy", folder.resolve("absent.fcl"), "--table", "t").assertRefused("no such file");
  }
}
