package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class FailureTest {
  private final RuntimeException boom = new IllegalStateException("boom");

  private void explode() {
    throw boom;
  }

  @OnAnyThreads
  void dependentsAreSkippedAndThrowTheSame(int threads) {
    IntColumn column = IntColumn.allocate("column", 4);
    try (JobSystem jobs = JobSystem.create(threads)) {
      JobHandle bad = jobs.job("bad").writes(column).schedule(this::explode);
      JobHandle next =
          jobs.job("next")
              .after(bad)
              .writes(column)
              .scheduleParallel(4, 1, (from, to) -> column.set(from, 1));

      JobFailedException failure = catchThrowableOfType(JobFailedException.class, next::complete);
      assertThat(failure).hasMessageStartingWith("Job \"bad\" failed").cause().isSameAs(boom);
      assertThat(failure.jobName()).isEqualTo("bad");
      assertThatThrownBy(bad::complete).isSameAs(failure);
      assertThatThrownBy(jobs.job("late").after(bad).schedule(() -> column.fill(2))::complete)
          .isSameAs(failure);
      assertThat(next.isCompleted()).isTrue();

      jobs.job("fresh").writes(column).schedule(() -> column.set(0, 7)).complete();
      assertThat(column.toArray()).containsExactly(7, 0, 0, 0);
    }
  }

  @OnAnyThreads
  void theLowestBatchWinsAndTheOthersRun(int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      for (int round = 0; round < 50; round++) {
        AtomicInteger ran = new AtomicInteger();
        JobHandle loop =
            jobs.job("loop")
                .scheduleParallel(
                    1000,
                    10,
                    (from, to) -> {
                      ran.incrementAndGet();
                      if (from >= 490) {
                        throw new AssertionError("batch " + from);
                      }
                    });
        assertThatThrownBy(loop::complete)
            .hasMessageContaining("items 490 to 499")
            .hasRootCauseMessage("batch 490");
        assertThat(ran).hasValue(100);
      }
    }
  }

  @OnAnyThreads
  void completeAllReportsTheFirstScheduledAndAttachesTheRest(int threads) {
    IntColumn column = IntColumn.allocate("column", 1);
    try (JobSystem jobs = JobSystem.create(threads)) {
      JobHandle first = jobs.job("first").schedule(this::explode);
      JobHandle second = jobs.job("second").schedule(this::explode);
      JobHandle good = jobs.job("good").writes(column).schedule(() -> column.fill(1));

      Throwable failure = catchThrowable(() -> JobHandle.completeAll(second, good, first));
      assertThat(failure).hasMessageContaining("\"first\"");
      assertThat(failure.getSuppressed()).singleElement().asString().contains("\"second\"");
      assertThat(column.get(0)).isEqualTo(1);
    }
  }

  @OnAnyThreads
  void closeThrowsAFailureThatNobodySaw(int threads) {
    JobSystem jobs = JobSystem.create(threads);
    assertThatThrownBy(jobs.job("seen").schedule(this::explode)::complete).hasCause(boom);
    Threads.until(jobs.job("polled").schedule(this::explode)::isCompleted);
    jobs.job("forgotten").schedule(this::explode);

    Throwable failure = catchThrowable(jobs::close);
    assertThat(failure).isInstanceOf(JobFailedException.class).hasMessageContaining("\"polled\"");
    assertThat(failure.getSuppressed()).singleElement().asString().contains("\"forgotten\"");
    jobs.close();
  }

  @Test
  void aWorkerSurvivesAStackOverflowAndAnInterrupt() {
    try (JobSystem jobs = JobSystem.create(2)) {
      JobHandle overflow =
          jobs.job("overflow")
              .schedule(
                  () -> {
                    Thread.currentThread().interrupt();
                    descend(0);
                  });
      Threads.until(overflow::isCompleted);
      assertThatThrownBy(overflow::complete).hasCauseInstanceOf(StackOverflowError.class);

      CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
      jobs.job("next").schedule(() -> interrupted.complete(Thread.interrupted()));
      assertThat(interrupted.join()).isFalse();
    }
  }

  private static long descend(long depth) {
    return depth < 0 ? 0 : descend(depth + 1) + 1;
  }
}
