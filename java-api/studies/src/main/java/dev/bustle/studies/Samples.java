package dev.bustle.studies;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.DoubleStatistics;
import org.apache.commons.statistics.descriptive.Statistic;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** Gathers the runs of one setting into means, in memory that does not grow. */
final class Samples {
  private final DoubleStatistics arrived = empty();
  private final DoubleStatistics meanSpeed = empty();
  private final DoubleStatistics worstOverlap = empty();
  private final List<DoubleStatistics> curve =
      Stream.generate(Samples::empty).limit(Measures.STEPS + 1).toList();

  private static DoubleStatistics empty() {
    return DoubleStatistics.of(EnumSet.of(Statistic.MEAN, Statistic.STANDARD_DEVIATION));
  }

  void add(@Nullable Measures run) {
    if (run != null) {
      add(arrived, run.arrived());
      add(meanSpeed, run.meanSpeed());
      add(worstOverlap, run.worstOverlap());
      for (int step = 0; step < curve.size(); step++) {
        add(curve.get(step), run.arrivalCurve().get(step));
      }
    }
  }

  private static void add(DoubleStatistics figure, double value) {
    if (!Double.isNaN(value)) {
      figure.accept(value);
    }
  }

  SettingSummary summary(Setting setting) {
    return new SettingSummary(
        setting.values(),
        mean(arrived),
        mean(meanSpeed),
        mean(worstOverlap),
        curve.stream().map(Samples::mean).toList());
  }

  private static Mean mean(DoubleStatistics figure) {
    int runs = (int) figure.getCount();
    double t = runs < 2 ? Double.NaN : TDistribution.of(runs - 1).inverseSurvivalProbability(0.025);
    double error = figure.getAsDouble(Statistic.STANDARD_DEVIATION) / Math.sqrt(runs);
    return new Mean(figure.getAsDouble(Statistic.MEAN), t * error, runs);
  }
}
