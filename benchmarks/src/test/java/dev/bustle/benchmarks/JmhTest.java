package dev.bustle.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bustle.benchmarks.jobs.TinyJobs;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.runner.options.TimeValue;

class JmhTest {
  @Test
  void runsForksInRoundsAndFindsTheirResults() throws Exception {
    // Nothing is timed in earnest here, so a real run elsewhere on the machine may go on.
    System.setProperty("jmh.ignoreLock", "true");
    Jmh jmh = new Jmh(true);
    Results results =
        jmh.run(
            jmh.options(TinyJobs.class)
                .exclude("chainOf|oneJob")
                .param("workers", "1")
                .forks(3)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(10))
                .addProfiler(GCProfiler.class));

    // An error needs three samples, and each fork gave one.
    assertThat(results.score("TinyJobs.oneFuture", "workers=1").error()).isFinite();
    assertThat(results.secondary("gc.alloc.rate.norm", "oneFuture").unit()).isEqualTo("B/op");
    assertThatIllegalArgumentException().isThrownBy(() -> results.score("oneFuture", "workers=2"));
  }
}
