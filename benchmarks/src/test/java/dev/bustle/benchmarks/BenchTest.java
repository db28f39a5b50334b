package dev.bustle.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.runner.RunnerException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class BenchTest {
  private static final List<Figure> FIGURES =
      List.of(
          Figure.atLeast("speed-up", new Estimate(4.256, 0.125, "x"), 4),
          Figure.atMost("memory", new Estimate(301, 0, "B"), 300),
          Figure.lowerIsBetter("time", new Estimate(12, Double.NaN, "ns/op")));

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(Suite suite, String... arguments) {
    return new Bench(Map.of("demo", suite))
        .commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }

  @Test
  void printsEachFigureBesideItsTarget() {
    assertThat(run(jmh -> FIGURES)).isZero();
    assertThat(out.toString().lines().map(line -> line.replaceAll(" +", " ")))
        .containsExactly(
            "Figure Value Error Unit Target",
            "speed-up 4.26 +/- 0.13 x at least 4: met",
            "memory 301 +/- 0 B at most 300: MISSED",
            "time 12 ns/op");
  }

  @Test
  void printsOneJsonObject() throws Exception {
    assertThat(run(jmh -> jmh.quick() ? FIGURES : List.of(), "Demo", "--quick", "--json")).isZero();
    String expected =
        """
        {"results": [
          {"name": "speed-up", "value": 4.256, "error": 0.125, "unit": "x",
           "better": "higher", "target": 4.0, "met": true},
          {"name": "memory", "value": 301.0, "error": 0.0, "unit": "B",
           "better": "lower", "target": 300.0, "met": false},
          {"name": "time", "value": 12.0, "error": null, "unit": "ns/op",
           "better": "lower", "target": null, "met": null}]}
        """;
    ObjectMapper json = new ObjectMapper();
    assertThat(json.readTree(out.toString())).isEqualTo(json.readTree(expected));
  }

  @Test
  void aChartPutsWhatIsBetterThanItsTargetToTheRight(@TempDir Path folder) throws Exception {
    run(
        jmh ->
            List.of(
                Figure.atLeast("<met> & just", new Estimate(4, 0, "x"), 4),
                Figure.atLeast("twice as fast", new Estimate(8, 1, "x"), 4),
                Figure.atMost("half the size", new Estimate(150, Double.NaN, "B"), 300),
                Figure.atMost("twice the size", new Estimate(600, 0, "B"), 300),
                FIGURES.get(2)),
        "--json");
    Path results = Files.writeString(folder.resolve("demo.json"), out.toString());
    Path svg = folder.resolve("chart.svg");

    assertThat(run(jmh -> FIGURES, "chart", results.toString(), "--out", svg.toString())).isZero();

    Document chart = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
    NodeList dots = chart.getElementsByTagName("circle");
    int[] x =
        IntStream.range(0, dots.getLength())
            .map(dot -> Integer.parseInt(((Element) dots.item(dot)).getAttribute("cx")))
            .toArray();
    int doubling = x[1] - x[0];
    assertThat(doubling).isPositive();
    assertThat(x).containsExactly(x[0], x[0] + doubling, x[0] + doubling, x[0] - doubling);
    assertThat(chart.getDocumentElement().getTextContent()).contains("demo", "<met> & just");

    assertThat(run(jmh -> FIGURES, "chart", svg.toString())).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains("chart.svg: these are not results");
  }

  @ParameterizedTest
  @ValueSource(strings = {"nonsense", "--nonsense"})
  void badUsageExitsWithTwoAndOneMessage(String argument) {
    assertThat(run(jmh -> FIGURES, argument)).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains(argument);
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void aFailedRunExitsWithOne() {
    Suite broken =
        jmh -> {
          throw new RunnerException("no forks");
        };
    assertThat(run(broken)).isEqualTo(1);
    assertThat(err.toString()).hasLineCount(1).contains("no forks");
  }

  @Test
  void relativeErrorsOfARatioAddInQuadrature() {
    Estimate ratio = new Estimate(100, 3, "ns").over(new Estimate(50, 2, "ns"));
    assertThat(ratio.value()).isEqualTo(2);
    assertThat(ratio.error()).isCloseTo(2 * 0.05, within(1e-12));
  }

  @Test
  void refusesARatioOfDifferentUnits() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Estimate(1, 0, "ns").over(new Estimate(1, 0, "ms")));
  }
}
