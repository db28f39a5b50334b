package dev.bustle.benchmarks.entities;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.atMost;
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
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Entities on one thread, at two sizes. */
public final class EntitiesSuite implements Suite {
  private static final int SMALL = 100_000;
  private static final int LARGE = 1_000_000;

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    int forks = jmh.quick() ? 1 : 2;
    Results loops =
        jmh.run(
            options(jmh, 100, Iteration.class)
                .warmupIterations(8)
                .forks(forks)
                .addProfiler(GCProfiler.class));
    Results turret = jmh.run(options(jmh, 400, TurretTicks.class).forks(forks));
    // An iteration must span several collections, which are much of what the peers pay to create.
    Results creation =
        jmh.run(
            options(jmh, 400, Churn.class)
                .exclude("destroy|addAndRemove")
                .warmupIterations(2)
                .measurementIterations(jmh.quick() ? 3 : 5)
                .forks(forks));
    Results removal = jmh.run(options(jmh, 170, Churn.class).exclude("create|addAndRemove"));
    Results moves = jmh.run(options(jmh, 170, Churn.class).exclude("create|destroy").forks(forks));
    Results rollback = jmh.run(options(jmh, 120, Rollback.class));
    Results memory =
        jmh.run(jmh.options(Footprint.class).forks(1).warmupIterations(0).measurementIterations(1));

    List<Figure> figures = new ArrayList<>();
    for (int count : new int[] {SMALL, LARGE}) {
      Rows rows = new Rows(figures, count);
      rows.iteration(loops);
      rows.singlyAndInBulk(creation, "create");
      rows.singlyAndInBulk(removal, "destroy");
      rows.addAndRemove(moves);
      rows.rollback(rollback);
      Estimate bytes = memory.secondary("bytesEach", "retained", rows.size);
      figures.add(atMost(rows.name("an entity with 24 B of data"), bytes.times(1, "B"), 48));
    }
    Estimate tick = turret.score("entities");
    figures.add(
        atLeast("turret tick, against plain objects", turret.score("objects").over(tick), 2));
    figures.add(lowerIsBetter("turret tick, 50,000 enemies", tick));
    return figures;
  }

  private static ChainedOptionsBuilder options(Jmh jmh, int milliseconds, Class<?> benchmark) {
    TimeValue iteration = TimeValue.milliseconds(milliseconds);
    return jmh.options(benchmark)
        .forks(1)
        .warmupIterations(jmh.quick() ? 4 : 5)
        .warmupTime(iteration)
        .measurementIterations(jmh.quick() ? 3 : 7)
        .measurementTime(iteration)
        .jvmArgsAppend("-Xms768m", "-Xmx768m", "-XX:+AlwaysPreTouch");
  }

  /** The figures of one size. */
  private static final class Rows {
    private final List<Figure> figures;
    private final int count;
    private final String size;

    Rows(List<Figure> figures, int count) {
      this.figures = figures;
      this.count = count;
      size = "count=" + count;
    }

    void iteration(Results results) {
      Estimate own = results.score("library", "library=bustle", size);
      Estimate garbage = results.secondary("gc.alloc.rate.norm", "library", "library=bustle", size);
      Estimate peer = fasterPeer(results, "library");
      figures.add(
          atLeast(
              name("iterate, against the faster peer"), peer.over(own), count == SMALL ? 8 : 4));
      figures.add(
          atMost(name("iterate, over float[]"), own.over(results.score("arrays", size)), 1.5));
      figures.add(
          higherIsBetter(
              name("bare arrays in turns, against the faster peer"),
              peer.over(results.score("arraysInTurns", size))));
      figures.add(lowerIsBetter(name("iterate"), each(own, "ns")));
      figures.add(lowerIsBetter(name("iterate, garbage"), each(garbage, "B")));
    }

    void singlyAndInBulk(Results results, String change) {
      Estimate peer = fasterPeer(results, change);
      Estimate singly = results.score(change, "library=bustle", size);
      Estimate bulk = results.score(change, "library=bulk", size);
      figures.add(atLeast(name(change + " singly, against the faster peer"), peer.over(singly), 1));
      figures.add(atLeast(name(change + " in bulk, against the faster peer"), peer.over(bulk), 10));
      figures.add(lowerIsBetter(name(change + " singly"), each(singly, "ns")));
      figures.add(lowerIsBetter(name(change + " in bulk"), each(bulk, "ns")));
    }

    void addAndRemove(Results results) {
      Estimate own = results.score("addAndRemove", "library=bustle", size);
      Estimate peer = results.score("addAndRemove", "library=dominion", size);
      figures.add(atLeast(name("add and remove, against Dominion"), peer.over(own), 3));
      figures.add(lowerIsBetter(name("add and remove"), each(own, "ns")));
    }

    void rollback(Results results) {
      Estimate copy = results.score("copy", size);
      for (String step : List.of("snapshot", "restore")) {
        figures.add(atMost(name(step + ", over a copy"), results.score(step, size).over(copy), 3));
      }
    }

    String name(String figure) {
      return String.format(Locale.ROOT, "%,d: %s", count, figure);
    }

    private Estimate fasterPeer(Results results, String benchmark) {
      return results
          .score(benchmark, "library=artemis", size)
          .min(results.score(benchmark, "library=dominion", size));
    }

    private Estimate each(Estimate whole, String unit) {
      return whole.times(1.0 / count, unit);
    }
  }
}
