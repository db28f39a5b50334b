package dev.bustle.benchmarks.blocks;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.backend.Backend;
import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** Noise of the paper's 16 block programs. Without the public data it has no figures. */
public final class BlocksSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    if (Noise.file().isEmpty()) {
      System.err.println(
          "The blocks suite has no figures without the paper's save. Set BUSTLE_TEST_DATA to a folder that holds blocks/base.json.");
      return List.of();
    }
    List<String> runners = new ArrayList<>(List.of("baseline", "native 1", "native 2", "java 1"));
    if (Backend.isas().contains("avx512")) {
      runners.add("avx2 1");
    }
    Results results =
        jmh.run(
            jmh.options(BlockTicks.class)
                .param("runner", runners.toArray(String[]::new))
                .warmupIterations(2)
                .warmupTime(TimeValue.milliseconds(600))
                .measurementIterations(4)
                .measurementTime(TimeValue.milliseconds(300)));
    Estimate baseline = perCell(results, "baseline");
    Estimate engine = perCell(results, "native 1");
    List<Figure> figures = new ArrayList<>();
    figures.add(atLeast("16 block programs, against the baseline", baseline.over(engine), 1.3));
    if (runners.contains("avx2 1")) {
      figures.add(higherIsBetter("the same on AVX2", baseline.over(perCell(results, "avx2 1"))));
    }
    figures.add(
        lowerIsBetter(
            "the twin's time, against the baseline's", perCell(results, "java 1").over(baseline)));
    figures.add(
        higherIsBetter("two threads against one", engine.over(perCell(results, "native 2"))));
    figures.add(lowerIsBetter("16 block programs", engine));
    figures.add(lowerIsBetter("the baseline", baseline));
    return figures;
  }

  private static Estimate perCell(Results results, String runner) {
    return results
        .score("ticks", "runner=" + runner)
        .times(1.0 / BlockTicks.SIDE / BlockTicks.SIDE, "ns/cell");
  }
}
