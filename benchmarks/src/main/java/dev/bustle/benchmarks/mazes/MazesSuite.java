package dev.bustle.benchmarks.mazes;

import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** What a node costs in a maze of a million, against one of 100,000. */
public final class MazesSuite implements Suite {
  static final int LARGE = 1_000_000;

  private static final int SMALL = 100_000;
  private static final double MOST_GROWTH = 1.5;
  private static final double MOST_BYTES = 150;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(jmh.quick() ? 150 : 400);
    Results times =
        jmh.run(
            jmh.options(Generating.class)
                .warmupTime(iteration)
                .measurementTime(iteration)
                .addProfiler(GCProfiler.class)
                .jvmArgsAppend("-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"));
    List<Figure> figures = new ArrayList<>();
    Estimate mostAllocated = new Estimate(0, 0, "B");
    for (Recipe recipe : Recipe.values()) {
      String[] small = {"recipe=" + recipe, "nodes=" + SMALL};
      String[] large = {"recipe=" + recipe, "nodes=" + LARGE};
      double perSmall = 1.0 / recipe.settings(SMALL).nodes();
      double perLarge = 1.0 / recipe.settings(LARGE).nodes();
      Estimate node = times.score("generate", large).times(perLarge, "ns");
      Estimate growth = node.over(times.score("generate", small).times(perSmall, "ns"));
      figures.add(
          atMost(
              recipe.label() + ": a node of a million against one of 100,000",
              growth,
              MOST_GROWTH));
      figures.add(lowerIsBetter(recipe.label() + ": a node of a million", node));
      Estimate allocated =
          times.secondary("gc.alloc.rate.norm", "generate", large).times(perLarge, "B");
      mostAllocated = allocated.value() > mostAllocated.value() ? allocated : mostAllocated;
    }
    Results memory =
        jmh.run(
            jmh.options(MazeMemory.class).forks(1).warmupIterations(0).measurementIterations(1));
    figures.add(
        atMost(
            "memory that a node keeps",
            memory.secondary("bytesPerNode", "retained").times(1, "B"),
            MOST_BYTES));
    figures.add(lowerIsBetter("most allocated for a node, garbage included", mostAllocated));
    return figures;
  }
}
