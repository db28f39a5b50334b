package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares what is saved with what Golly saves, character for character. */
class GollyTest {
  @TempDir Path folder;

  private String golly(String algorithm, String rle, int generations) throws Exception {
    Path program = Places.program("bgolly");
    Path rules = program.toRealPath().getParent().resolveSibling("share/golly/Rules");
    Path in = Files.writeString(folder.resolve("in.rle"), rle);
    Path out = folder.resolve("out.rle");
    Files.deleteIfExists(out);
    Programs.run(
        "bgolly", "-a", algorithm, "-s", rules + "/", "-m", generations, "-q", "-q", "-o", out, in);
    return plain(Files.readString(out));
  }

  private static String bustle(String rle, int generations) {
    try (JobSystem jobs = JobSystem.create(1)) {
      Automaton automaton = Automaton.create(jobs, CellPattern.parse(rle));
      for (int i = 0; i < generations; i++) {
        automaton.step();
      }
      return automaton.pattern().toRle();
    }
  }

  /** Leaves out the remarks, and where the lines break. */
  private static String plain(String rle) {
    return rle.lines().filter(line -> !line.startsWith("#")).collect(Collectors.joining());
  }

  private static String soup(String rule, int width, int height, String tags) {
    Random random = new Random(rule.hashCode());
    StringBuilder rle = new StringBuilder();
    rle.append("x = %s, y = %s, rule = %s\n".formatted(width, height, rule));
    for (int y = 0; y < height; y++) {
      random.ints(width, 0, tags.length()).forEach(tag -> rle.append(tags.charAt(tag)));
      rle.append(y + 1 < height ? "$\n" : "!\n");
    }
    return rle.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          QuickLife   | B3/S23              | 40 | 30 | bo         | 400
          QuickLife   | B3/S23:T37,24       | 37 | 24 | bo         | 100
          QuickLife   | B3/S23:P37,24       | 37 | 24 | bo         | 100
          QuickLife   | B36/S23:P21,20      | 14 |  9 | bo         | 60
          QuickLife   | B3/S23:T130,70      | 130| 70 | bbo        | 60
          QuickLife   | B2/S:T0,9           |  8 |  9 | bbo        | 150
          QuickLife   | B2/S:P9,0           |  9 |  8 | bbo        | 150
          QuickLife   | B3/S23:T1,7         |  1 |  7 | bo         | 3
          QuickLife   | B34/S24:T2,2        |  2 |  2 | bo         | 2
          QuickLife   | B1/S1               |  2 |  2 | o          | 140
          QuickLife   | B13/S012V           |  9 |  9 | bo         | 30
          QuickLife   | B013/S2             |  9 |  9 | bo         | 31
          QuickLife   | B0123478/S34678     | 20 | 20 | bo         | 31
          QuickLife   | B02/S14V:T16,12     | 16 | 12 | bo         | 9
          QuickLife   | W30                 |  1 |  1 | o          | 150
          QuickLife   | W110:T40,60         | 40 |  1 | bo         | 80
          QuickLife   | W90:P31,40          |  5 |  3 | bo         | 40
          Generations | /1234/3V            | 12 | 12 | ..AB       | 90
          Generations | /2/3:T40,40         | 40 | 40 | ...AB      | 50
          Generations | 345/2/60            | 12 | 12 | .A         | 70
          RuleLoader  | Langtons-Ant        |  1 |  1 | B          | 11000
          RuleLoader  | Langtons-Ant:T20,20 | 20 | 20 | .....AAABCDEFGHI | 40
          """)
  void aSoupRunsAsInGolly(
      String algorithm, String rule, int width, int height, String tags, int generations)
      throws Exception {
    String rle = soup(rule, width, height, tags);

    assertThat(plain(bustle(rle, generations))).isEqualTo(golly(algorithm, rle, generations));
  }

  static Stream<String> randomRules() {
    Random random = new Random(4);
    return IntStream.range(0, 30)
        .mapToObj(
            i ->
                "B%s/S%s%s"
                    .formatted(
                        digits(random),
                        digits(random),
                        new String[] {"", ":T19,14", ":P19,14"}[i % 3]));
  }

  private static String digits(Random random) {
    return IntStream.rangeClosed(0, 8)
        .filter(count -> random.nextInt(5) < 2)
        .mapToObj(String::valueOf)
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @MethodSource("randomRules")
  void anyRuleRunsAsInGolly(String rule) throws Exception {
    String rle = soup(rule, 16, 11, "bo");

    assertThat(plain(bustle(rle, 13))).isEqualTo(golly("QuickLife", rle, 13));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x=3,y=1\n3o!",
        "bo$2bo$3o!\n",
        "x = 3, y = 3\nbo$2bo$3o\n",
        "x = 3, y = 3, rule = 23/3\nbo$2bo$3o!",
        "x = 12, y = 1\n1\n2o!",
        "x = 3, y = 1\n3o! 4o\nand x = 5 more\n5o",
        "#N Glider\r\n#C remark\r\n\r\nx = 3, y = 3, rule = b36s23\r\nbo$\r\n\r\n2bo$ 3o!\r\n",
        "#r 23/36\nx = 1, y = 1\n2o$b2o$bo3$4o!",
        "x = 5, y = 1\n2xb3y!",
        ".o.\n..o\nooo\n",
        "x = 0, y = 0, rule = B3/S23:P6,6\n5o!",
        "#CXRLE Pos=-3,-3 Gen=1\nx = 4, y = 1, rule = B03/S23:P6,6\n4o!",
        "x = 0, y = 0\n!"
      })
  void anUntidyFileIsReadAsGollyReadsIt(String rle) throws Exception {
    // Golly's -m is the generation to stop at, not a count.
    int last = 3 + (int) CellPattern.parse(rle).generation();

    assertThat(plain(bustle(rle, 3))).isEqualTo(golly("QuickLife", rle, last));
  }

  @Test
  void gollyGoesOnFromASave() throws Exception {
    String rle = "x = 3, y = 3, rule = B3/S23:P30,21\nbo$2bo$3o!";

    assertThat(golly("QuickLife", bustle(rle, 21), 60)).isEqualTo(golly("QuickLife", rle, 60));
  }
}
