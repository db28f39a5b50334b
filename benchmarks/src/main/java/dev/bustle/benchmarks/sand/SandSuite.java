package dev.bustle.benchmarks.sand;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.backend.Backend;
import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import dev.bustle.sand.SandGrid;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Sand on one thread unless said otherwise, against a conventional loop. */
public final class SandSuite implements Suite {
  private static final int SMALL = 1024;
  private static final int LARGE = 4096;
  private static final double FRAME_NANOS = 1e9 / 60;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    List<Figure> figures = new ArrayList<>();
    Results small = atSide(jmh, SMALL, figures);
    Results large = atSide(jmh, LARGE, figures);
    figures.add(
        atLeast(
            "two threads against one, 4096²",
            time(large, "MIXED", LARGE, "native 1").over(time(large, "MIXED", LARGE, "native 2")),
            1.5));
    figures.add(
        higherIsBetter(
            "at rest but for a box of gas, against the active scene, 1024²",
            time(small, "MIXED", SMALL, "native 1")
                .over(time(small, "NEARLY_REST", SMALL, "native 1"))));
    if (hasNarrowerVectors()) {
      Estimate baseline = time(small, "MIXED", SMALL, "baseline");
      figures.add(
          higherIsBetter(
              "sand, water and gas on AVX2, against the baseline, 1024²",
              baseline.over(time(small, "MIXED", SMALL, "avx2 1"))));
    }

    Results spread =
        jmh.run(
            options(jmh, TickSpread.class)
                .forks(1)
                .warmupIterations(2)
                .measurementIterations(jmh.quick() ? 5 : 15));
    for (String scene : List.of("noise", "volcano")) {
      Estimate slow = spread.secondary("p0.99", "tick", "scene=" + scene);
      Estimate median = spread.secondary("p0.50", "tick", "scene=" + scene);
      figures.add(
          atMost(
              "99th-percentile tick against the median, " + scene + ", 1024²",
              slow.over(median),
              2));
    }

    Results memory =
        jmh.run(
            jmh.options(SandMemory.class).forks(1).warmupIterations(0).measurementIterations(1));
    figures.add(
        atMost("memory per cell, 1024²", memory.secondary("small", "retained").times(1, "B"), 2.5));
    figures.add(
        atMost("memory per cell, 4096²", memory.secondary("large", "retained").times(1, "B"), 2.5));
    Estimate rgba = jmh.run(options(jmh, Drawing.class).forks(1)).score("rgba");
    figures.add(lowerIsBetter("converting to RGBA", perCell(rgba, Drawing.SIDE)));
    figures.add(square(jmh, "SAND", "sand", time(large, "SAND", LARGE, "native 1"), LARGE));
    figures.add(square(jmh, "PLANT", "plant", time(small, "PLANT", SMALL, "native 1"), SMALL));
    return figures;
  }

  private static Results atSide(Jmh jmh, int side, List<Figure> figures) throws RunnerException {
    List<String> runs =
        new ArrayList<>(
            List.of(
                "MIXED %s baseline",
                "MIXED %s native 1",
                "MIXED %s java 1",
                "PROGRAMS %s native 1",
                "REST %s native 1",
                "SAND %s baseline",
                "SAND %s native 1"));
    runs.addAll(
        side == LARGE
            ? List.of("MIXED %s native 2")
            : List.of("PLANT %s native 1", "NEARLY_REST %s native 1"));
    if (side == SMALL && hasNarrowerVectors()) {
      runs.add("MIXED %s avx2 1");
    }
    String[] setUps = runs.stream().map(run -> run.replace("%s", "" + side)).toArray(String[]::new);
    Results results = jmh.run(options(jmh, SandTicks.class).param("setUp", setUps));

    Estimate baseline = time(results, "MIXED", side, "baseline");
    Estimate mixed = time(results, "MIXED", side, "native 1");
    Estimate twin = time(results, "MIXED", side, "java 1");
    Estimate sandBaseline = time(results, "SAND", side, "baseline");
    Estimate sand = time(results, "SAND", side, "native 1");
    Estimate programs = time(results, "PROGRAMS", side, "native 1");
    Estimate rest = time(results, "REST", side, "native 1");
    String size = ", " + side + "²";
    figures.addAll(
        List.of(
            atLeast("sand, water and gas, against the baseline" + size, baseline.over(mixed), 7),
            atMost("the twin's time, against the baseline's" + size, twin.over(baseline), 2),
            atLeast("sand alone, against the baseline" + size, sandBaseline.over(sand), 12),
            atLeast("64 programs, against the mixed baseline" + size, baseline.over(programs), 2.5),
            atLeast("at rest, against the active scene" + size, mixed.over(rest), 50),
            higherIsBetter("native against the twin" + size, twin.over(mixed)),
            lowerIsBetter("sand, water and gas" + size, perCell(mixed, side)),
            lowerIsBetter("the mixed baseline" + size, perCell(baseline, side)),
            lowerIsBetter("sand alone" + size, perCell(sand, side)),
            lowerIsBetter("the sand baseline" + size, perCell(sandBaseline, side))));
    return results;
  }

  /** Guesses the side from one time, and corrects it by a run at that side. */
  private static Figure square(Jmh jmh, String scene, String name, Estimate tick, int side)
      throws RunnerException {
    int guess = (int) Math.min(SandGrid.MAX_SIDE, side * Math.sqrt(FRAME_NANOS / tick.value()));
    Estimate there =
        jmh.run(
                options(jmh, SandTicks.class)
                    .forks(1)
                    .param("setUp", scene + " " + guess + " native 1"))
            .score("ticks");
    double largest = guess * Math.sqrt(FRAME_NANOS / there.value());
    return higherIsBetter(
        "side of the largest square of " + name + " at 60 Hz",
        new Estimate(largest, largest * there.error() / there.value() / 2, "cells"));
  }

  private static ChainedOptionsBuilder options(Jmh jmh, Class<?> benchmark) {
    return jmh.options(benchmark)
        .forks(jmh.quick() ? 1 : 2)
        .warmupIterations(1)
        .warmupTime(TimeValue.milliseconds(700))
        .measurementIterations(jmh.quick() ? 3 : 4)
        .measurementTime(TimeValue.milliseconds(200));
  }

  private static boolean hasNarrowerVectors() {
    return Backend.isas().contains("avx512");
  }

  private static Estimate time(Results results, String scene, int side, String runner) {
    return results.score("ticks", "setUp=" + scene + " " + side + " " + runner);
  }

  private static Estimate perCell(Estimate tick, int side) {
    return tick.times(1.0 / side / side, "ns/cell");
  }
}
