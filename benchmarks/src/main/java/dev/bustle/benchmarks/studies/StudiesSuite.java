package dev.bustle.benchmarks.studies;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;

/** Sweeps on this machine. */
public final class StudiesSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    // The JIT compiler works for the first 2,000 runs or so, on a core that one worker leaves free.
    Results times =
        jmh.run(
            jmh.options(Sweeps.class)
                .forks(1)
                .warmupIterations(jmh.quick() ? 5 : 28)
                .measurementIterations(8));
    Results memory =
        jmh.run(
            jmh.options(SweepMemory.class).forks(1).warmupIterations(0).measurementIterations(1));
    Estimate one = times.score("sweep", "workers=1");
    Estimate many = memory.secondary("bytes", "inUse", "runs=20000");
    Estimate few = memory.secondary("bytes", "inUse", "runs=200");
    return List.of(
        atLeast(
            "a sweep on two workers, against one",
            one.over(times.score("sweep", "workers=2")),
            1.8),
        atMost("memory after 20,000 runs, against 200", many.over(few), 1.05),
        lowerIsBetter("a run of 100 agents, on one worker", one.times(1 / 64.0, "ms")),
        lowerIsBetter("memory after 20,000 runs", many.times(1e-6, "MB")));
  }
}
