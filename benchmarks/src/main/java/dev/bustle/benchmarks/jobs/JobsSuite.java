package dev.bustle.benchmarks.jobs;

import static dev.bustle.benchmarks.Figure.atLeast;
import static dev.bustle.benchmarks.Figure.higherIsBetter;
import static dev.bustle.benchmarks.Figure.lowerIsBetter;

import dev.bustle.benchmarks.Estimate;
import dev.bustle.benchmarks.Figure;
import dev.bustle.benchmarks.Jmh;
import dev.bustle.benchmarks.Results;
import dev.bustle.benchmarks.Suite;
import java.util.List;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** Jobs on two threads, with declared columns. Each side counts at the best of its set-ups. */
public final class JobsSuite implements Suite {
  /** A heap that is mapped before timing starts, and a common pool that makes two threads. */
  static final String[] FORK_FLAGS = {
    "-Xms256m",
    "-Xmx256m",
    "-XX:+AlwaysPreTouch",
    "-Djava.util.concurrent.ForkJoinPool.common.parallelism=1"
  };

  @Override
  public List<Figure> measure(Jmh jmh) throws RunnerException {
    TimeValue iteration = TimeValue.milliseconds(250);
    Results results =
        jmh.run(
            jmh.options(TinyJobs.class, CheapLoop.class, UnevenLoop.class)
                .forks(jmh.quick() ? 1 : 6)
                .warmupIterations(6)
                .warmupTime(iteration)
                .measurementIterations(jmh.quick() ? 4 : 6)
                .measurementTime(iteration)
                .jvmArgsAppend(FORK_FLAGS)
                .addProfiler(GCProfiler.class));

    Estimate link = results.score("chainOfJobs");
    Estimate futureLink = onBestPool(results, "chainOfFutures");
    Estimate callback = onBestPool(results, "chainOfCallbacks");
    Estimate one = results.score("oneJob");
    Estimate oneFuture = onBestPool(results, "oneFuture");
    Estimate loop = atBestBatch(results, "CheapLoop.parallelJob");
    Estimate fineLoop = results.score("CheapLoop.parallelJob", "batch=1024");
    Estimate stream = results.score("streamOfItems").min(atBestBatch(results, "streamOfBatches"));
    Estimate serialLoop = results.score("CheapLoop.serial");
    Estimate uneven = results.score("UnevenLoop.parallelJob");
    Estimate serialUneven = results.score("UnevenLoop.serial");

    return List.of(
        atLeast("link in a job chain, against CompletableFuture", futureLink.over(link), 1),
        atLeast("schedule one job and wait, against CompletableFuture", oneFuture.over(one), 10),
        atLeast("loop of 10,000 cheap items, against a parallel stream", stream.over(loop), 3),
        atLeast("uneven loop of 10 ms, against serial", serialUneven.over(uneven), 1.7),
        higherIsBetter("link in a job chain, against a thenRun callback", callback.over(link)),
        higherIsBetter("that loop in batches of 1,024, against a stream", stream.over(fineLoop)),
        higherIsBetter("loop of 10,000 cheap items, against serial", serialLoop.over(loop)),
        lowerIsBetter("link in a job chain", link),
        lowerIsBetter("schedule one job and wait", one),
        lowerIsBetter("loop of 10,000 cheap items", loop),
        lowerIsBetter("uneven loop", uneven),
        lowerIsBetter("garbage per link", garbage(results, "chainOfJobs")),
        lowerIsBetter(
            "garbage per parallel loop", garbage(results, "CheapLoop.parallelJob", "batch=1024")));
  }

  private static Estimate onBestPool(Results results, String benchmark) {
    return results.score(benchmark, "workers=1").min(results.score(benchmark, "workers=2"));
  }

  private static Estimate atBestBatch(Results results, String benchmark) {
    return results.score(benchmark, "batch=1024").min(results.score(benchmark, "batch=2500"));
  }

  private static Estimate garbage(Results results, String benchmark, String... parameters) {
    return results.secondary("gc.alloc.rate.norm", benchmark, parameters);
  }
}
