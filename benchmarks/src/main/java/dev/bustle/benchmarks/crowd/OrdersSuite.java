package dev.bustle.benchmarks.crowd;

import static dev.bustle.benchmarks.Figure.atMost;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.openjdk.jmh.runner.RunnerException;

/** How much new orders and a new wall disturb a crowd's ticks. Figures are means over events. */
public final class OrdersSuite implements Suite {
  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    Results results =
        jmh.run(
            jmh.options(Upheavals.class)
                .forks(1)
                .warmupIterations(4)
                .measurementIterations(jmh.quick() ? 3 : 8));
    Events regroup = new Events(results, "regroup", "100,000 agents to 64 new goals");
    Events own = new Events(results, "ownGoals", "20,000 agents to goals of their own");
    Events wall = new Events(results, "wall", "a new wall on " + Scene.mainLevel());
    Events steady = new Events(results, "steady", "100,000 agents walk on");

    List<Figure> figures = new ArrayList<>();
    figures.add(atMost(steady.name + ": 99th percentile against the median", steady.spike(), 2));
    figures.add(atMost(regroup.name + ": worst tick against the median", regroup.spike(), 3));
    figures.add(atMost(regroup.name + ": all under way", regroup.mean("ticksToPlan", "ticks"), 15));
    figures.add(atMost(own.name + ": 99th percentile against the later median", own.spike(), 10));
    figures.add(atMost(own.name + ": all routed", own.mean("ticksToPlan", "ticks"), 300));
    figures.add(atMost(wall.name + ": worst tick against the median", wall.spike(), 3));
    figures.add(lowerIsBetter(own.name + ": worst tick against it", own.mean("worst", "x")));
    for (Events events : List.of(regroup, own, wall)) {
      figures.add(lowerIsBetter(events.name + ": the calls, in ticks", events.mean("calls", "x")));
      figures.add(lowerIsBetter(events.name + ": median tick", events.mean("medianMillis", "ms")));
    }
    return figures;
  }

  private record Events(Results results, String benchmark, String name) {
    Estimate mean(String counter, String unit) {
      return new Estimate(sum(counter) / sum("events"), Double.NaN, unit);
    }

    Estimate spike() {
      double count = sum("events");
      double mean = sum("spike") / count;
      double variance = Math.max(sum("spikeSquared") - count * mean * mean, 0) / (count - 1);
      double quantile = new TDistribution(count - 1).inverseCumulativeProbability(0.9995);
      return new Estimate(mean, quantile * Math.sqrt(variance / count), "x");
    }

    private double sum(String counter) {
      return results.secondary(counter, benchmark).value();
    }
  }
}
