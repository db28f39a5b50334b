package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** {@code complete()} inside a job: it works, or it throws. It never hangs. */
class NestingTest {
  @OnAnyThreads
  void completeInsideAJob(int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      assertThat(fibonacci(jobs, 15)).isEqualTo(610);
    }
  }

  private static int fibonacci(JobSystem jobs, int n) {
    if (n < 2) {
      return n;
    }
    int[] parts = new int[2];
    jobs.job("fibonacci")
        .scheduleParallel(2, 1, (from, to) -> parts[from] = fibonacci(jobs, n - 1 - from))
        .complete();
    return parts[0] + parts[1];
  }

  @Test
  void pollingInsideAJobOnTheOnlyWorker() {
    CountDownLatch done = new CountDownLatch(1);
    try (JobSystem jobs = JobSystem.create(2)) {
      jobs.job("outer")
          .schedule(() -> Threads.until(jobs.job("inner").schedule(done::countDown)::isCompleted));
      Threads.await(done);
    }
    assertThat(done.getCount()).isZero();
  }

  @OnAnyThreads
  void aJobThatCompletesItsOwnDependentFails(int threads) {
    CompletableFuture<JobHandle> later = new CompletableFuture<>();
    try (JobSystem jobs = JobSystem.create(threads)) {
      JobHandle first = jobs.job("first").schedule(() -> later.join().complete());
      later.complete(jobs.job("second").after(first).schedule(() -> {}));
      assertThatThrownBy(later.join()::complete)
          .rootCause()
          .hasMessageStartingWith("Job \"first\" completes \"second\", which cannot finish");
    }
  }

  @OnAnyThreads
  void jobsThatCompleteEachOtherAcrossSystemsFail(int threads) {
    for (int round = 0; round < 30; round++) {
      CompletableFuture<JobHandle> later = new CompletableFuture<>();
      try (JobSystem one = JobSystem.create(threads);
          JobSystem other = JobSystem.create(threads)) {
        JobHandle a = one.job("a").schedule(() -> later.join().complete());
        JobHandle b = other.job("b").schedule(a::complete);
        later.complete(b);
        assertThatThrownBy(a::complete).rootCause().hasMessageContaining("cannot finish");
        assertThatThrownBy(b::complete).rootCause().hasMessageContaining("cannot finish");
      }
    }
  }

  @Test
  void deepNestingIsRefusedBeforeTheStackOverflows() {
    try (JobSystem jobs = JobSystem.create(1)) {
      nest(jobs, 100);
      assertThatThrownBy(() -> nest(jobs, 200)).rootCause().hasMessageContaining("128");
    }
  }

  private static void nest(JobSystem jobs, int depth) {
    if (depth > 0) {
      jobs.job("nest").schedule(() -> nest(jobs, depth - 1)).complete();
    }
  }

  @OnAnyThreads
  void aJobCannotCloseItsOwnSystem(int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      assertThatThrownBy(jobs.job("closer").schedule(jobs::close)::complete)
          .rootCause()
          .hasMessageContaining("that it did not create");
    }
  }

  @Test
  void aJobCannotCloseASystemThatWaitsForIt() {
    try (JobSystem outer = JobSystem.create(1);
        JobSystem inner = JobSystem.create(1)) {
      JobHandle handle =
          outer.job("outer").schedule(() -> inner.job("inner").schedule(outer::close).complete());
      assertThatThrownBy(handle::complete)
          .rootCause()
          .hasMessageContaining("that it did not create");
    }
  }
}
