package dev.bustle.benchmarks.jobs;

import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** Containers against the faster of a serial and a parallel stream, and the profiler's cost. */
public final class ContainersSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(250);
    Results results =
        jmh.run(
            jmh.options(Gathering.class, Profiling.class)
                .forks(jmh.quick() ? 1 : 2)
                .warmupIterations(6)
                .warmupTime(iteration)
                .measurementIterations(5)
                .measurementTime(iteration)
                .jvmArgsAppend(JobsSuite.FORK_FLAGS));

    List<Figure> figures = new ArrayList<>();
    for (String task : List.of("filter", "group", "sum")) {
      Estimate job = results.score(task + "Job");
      Estimate serial = results.score(task + "Stream", "parallel=false");
      Estimate stream = serial.min(results.score(task + "Stream", "parallel=true"));
      figures.add(higherIsBetter(task + " 100,000 items, against a stream", stream.over(job)));
      figures.add(lowerIsBetter(task + " 100,000 items", job));
    }
    figures.add(lowerIsBetter("empty job", results.score("emptyJob", "recording=false")));
    figures.add(lowerIsBetter("empty job, recorded", results.score("emptyJob", "recording=true")));
    figures.add(lowerIsBetter("empty span", results.score("emptySpan", "recording=false")));
    figures.add(
        lowerIsBetter("empty span, recorded", results.score("emptySpan", "recording=true")));
    return figures;
  }
}
