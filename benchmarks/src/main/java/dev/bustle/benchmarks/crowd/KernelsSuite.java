package dev.bustle.benchmarks.crowd;

import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** Each crowd kernel alone, native against its twin, and the cost of a call. */
public final class KernelsSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(jmh.quick() ? 150 : 250);
    Results results =
        jmh.run(
            jmh.options(OneKernel.class, JniCall.class)
                .forks(1)
                .warmupIterations(3)
                .warmupTime(iteration)
                .measurementIterations(jmh.quick() ? 4 : 8)
                .measurementTime(iteration));
    List<Figure> figures = new ArrayList<>();
    for (OneKernel.Kernel kernel : OneKernel.Kernel.values()) {
      String name = kernel.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      Estimate core = perAgent(results, kernel, "native");
      Estimate twin = perAgent(results, kernel, "java");
      figures.add(higherIsBetter(name + ", native against the twin", twin.over(core)));
      figures.add(lowerIsBetter(name + ", native", core));
      figures.add(lowerIsBetter(name + ", the twin", twin));
    }
    figures.add(lowerIsBetter("a bare JNI call", results.score("bare")));
    figures.add(lowerIsBetter("a checked kernel call on no agents", results.score("emptyRange")));
    return figures;
  }

  private static Estimate perAgent(Results results, OneKernel.Kernel kernel, String backend) {
    return results
        .score("call", "kernel=" + kernel, "backend=" + backend)
        .times(1 / kernel.agentsPerCall(), "ns/agent");
  }
}
