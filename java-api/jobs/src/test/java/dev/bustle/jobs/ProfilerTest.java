package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ProfilerTest {
  private final JobSystem jobs = JobSystem.create(1);
  private final Profiler profiler = jobs.profiler();

  @AfterEach
  void close() {
    jobs.close();
  }

  private void run(String name) {
    jobs.job(name).schedule(() -> {}).complete();
  }

  private static long nextInstant() {
    long before = System.nanoTime();
    Threads.until(() -> System.nanoTime() != before);
    return System.nanoTime();
  }

  @Test
  void recordsOnlyBetweenStartAndStop() {
    profiler.time("before", () -> run("before"));
    assertThat(profiler.capture().spans()).isEmpty();
    profiler.start();
    assertThat(profiler.isRecording()).isTrue();
    run("during");
    profiler.stop();
    run("after");
    assertThat(profiler.isRecording()).isFalse();
    assertThat(profiler.capture().spans()).extracting(Profile.Span::name).containsExactly("during");
    profiler.start();
    assertThat(profiler.capture().spans()).isEmpty();
  }

  @Test
  void spansNestAndEncloseTheirWork() {
    long[] inside = new long[1];
    profiler.start();
    long before = System.nanoTime();
    Profiler.Scope tick = profiler.span("tick");
    profiler.time(
        "system", () -> jobs.job("move").schedule(() -> inside[0] = nextInstant()).complete());
    profiler.time("draw", ProfilerTest::nextInstant);
    tick.close();
    tick.close();
    long after = System.nanoTime();

    List<Profile.Span> spans = profiler.capture().spans();
    assertThat(spans)
        .extracting(span -> span.name() + span.depth() + (span.isJob() ? " job" : ""))
        .containsExactly("tick0", "system1", "move2 job", "draw1");
    Profile.Span move = spans.get(2);
    assertThat(move.startNanos()).isBetween(before, inside[0]);
    assertThat(move.startNanos() + move.durationNanos()).isBetween(inside[0], after);
    assertThat(move.threadName()).isEqualTo(Thread.currentThread().getName());
  }

  @Test
  void aParallelJobHasASpanOnEachThreadAndCountsOnce() {
    try (JobSystem three = JobSystem.create(3)) {
      three.profiler().start();
      CountDownLatch all = new CountDownLatch(3);
      three.job("wide").scheduleParallel(3, 1, (from, to) -> Threads.meet(all)).complete();
      Profile profile = three.profiler().capture();

      assertThat(profile.spans())
          .extracting(Profile.Span::threadId)
          .hasSize(3)
          .doesNotHaveDuplicates();
      long total = profile.spans().stream().mapToLong(Profile.Span::durationNanos).sum();
      assertThat(profile.timings())
          .extracting(Timing::name, Timing::runs, Timing::totalNanos)
          .containsExactly(tuple("wide", 1, total));
      assertThat(profile.toString()).endsWith(" 1  job   wide\n");
    }
  }

  @Test
  void keepsOnlyTheLatestAndSaysSo() {
    profiler.start(3);
    List.of("a", "b", "c").forEach(this::run);
    assertThat(profiler.capture().isTruncated()).isFalse();
    long since = nextInstant();
    List.of("d", "e").forEach(this::run);

    Profile all = profiler.capture();
    assertThat(all.spans()).extracting(Profile.Span::name).containsExactly("c", "d", "e");
    assertThat(all.isTruncated()).isTrue();
    assertThat(all.toDot()).contains("\"c\\n").doesNotContain("\"b");
    Profile latest = profiler.captureSince(since);
    assertThat(latest.spans()).extracting(Profile.Span::name).containsExactly("d", "e");
    assertThat(latest.isTruncated()).isFalse();
    assertThat(latest.toDot()).contains("\"d\\n").doesNotContain("\"c");
    assertThatThrownBy(() -> profiler.start(0)).hasMessageContaining("1 to 16777216");
  }

  @Test
  void capturingWhileJobsRunLosesNothing() {
    try (JobSystem four = JobSystem.create(4)) {
      four.profiler().start();
      for (int round = 1; round <= 20; round++) {
        JobHandle[] handles = new JobHandle[50];
        Arrays.setAll(
            handles,
            i -> four.job("j").scheduleParallel(4, 1, (from, to) -> Threads.letOthersRun()));
        assertThat(four.profiler().capture().spans()).allMatch(span -> span.depth() == 0);
        JobHandle.completeAll(handles);
        assertThat(four.profiler().capture().timings())
            .extracting(Timing::runs)
            .containsExactly(50 * round);
      }
    }
  }

  @Test
  void aRecordingKeepsNoDataAlive() {
    profiler.start();
    WeakReference<Resource> data = new WeakReference<>(usedOnce());
    run("later");
    Threads.untilCollected(data);
    assertThat(profiler.capture().toDot()).contains("writes data");
  }

  private Resource usedOnce() {
    Resource data = Resource.of("data");
    jobs.job("use").writes(data).schedule(() -> {}).complete();
    return data;
  }
}
