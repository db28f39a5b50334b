package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulingTest {
  @Property(tries = 200, seed = "1")
  void batchesCoverTheRangeOnceOnAnyThreads(
      @ForAll @IntRange(max = 3000) int length,
      @ForAll @IntRange(min = 1, max = 400) int batchSize,
      @ForAll @IntRange(min = 1, max = 5) int threads) {
    List<List<Integer>> expected = new ArrayList<>();
    for (int from = 0; from < length; from += batchSize) {
      expected.add(List.of(from, Math.min(length, from + batchSize)));
    }
    List<List<Integer>> ran = Collections.synchronizedList(new ArrayList<>());
    try (JobSystem jobs = JobSystem.create(threads)) {
      jobs.job("a")
          .scheduleParallel(length, batchSize, (from, to) -> ran.add(List.of(from, to)))
          .complete();
      ran.sort((a, b) -> a.get(0).compareTo(b.get(0)));
      assertThat(ran).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1 << 20, (1 << 30) + 1, Integer.MAX_VALUE})
  void theLongestLoopDoesNotOverflow(int batchSize) {
    AtomicLong items = new AtomicLong();
    try (JobSystem jobs = JobSystem.create(3)) {
      jobs.job("a")
          .scheduleParallel(
              Integer.MAX_VALUE, batchSize, (from, to) -> items.addAndGet((long) to - from))
          .complete();
    }
    assertThat(items).hasValue(Integer.MAX_VALUE);
  }

  @Test
  void everyThreadJoinsAParallelJobEvenAfterSleeping() {
    try (JobSystem jobs = JobSystem.create(7)) {
      assertThat(jobs.threads()).isEqualTo(7);
      for (int round = 0; round < 20; round++) {
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        CountDownLatch all = new CountDownLatch(7);
        jobs.job("meet")
            .scheduleParallel(
                7,
                1,
                (from, to) -> {
                  workers.add(Thread.currentThread());
                  Threads.meet(all);
                })
            .complete();
        assertThat(workers).hasSize(7).contains(Thread.currentThread());
        workers.remove(Thread.currentThread());
        Threads.until(() -> workers.stream().allMatch(w -> w.getState() == Thread.State.WAITING));
      }
    }
  }

  @Test
  void independentJobsRunSideBySide() {
    try (JobSystem jobs = JobSystem.create(4)) {
      for (int round = 0; round < 100; round++) {
        CountDownLatch all = new CountDownLatch(4);
        JobHandle root = jobs.job("root").schedule(() -> {});
        JobHandle[] branches = new JobHandle[4];
        Arrays.setAll(
            branches, i -> jobs.job("branch").after(root).schedule(() -> Threads.meet(all)));
        JobHandle.completeAll(branches);
        assertThat(all.getCount()).isZero();
      }
    }
  }

  @Test
  void batchesBehindASlowOneAreStolen() {
    CountDownLatch others = new CountDownLatch(99);
    try (JobSystem jobs = JobSystem.create(2)) {
      jobs.job("uneven")
          .scheduleParallel(
              100,
              1,
              (from, to) -> {
                if (from == 0) {
                  Threads.await(others);
                }
                others.countDown();
              })
          .complete();
    }
    assertThat(others.getCount()).isZero();
  }

  @Test
  void completeNeverRunsAnUnrelatedJob() {
    List<String> ran = new ArrayList<>();
    try (JobSystem jobs = JobSystem.create(1)) {
      jobs.job("unrelated").schedule(() -> ran.add("unrelated"));
      JobHandle first = jobs.job("first").schedule(() -> ran.add("first"));
      JobHandle second = jobs.job("second").after(first).schedule(() -> ran.add("second"));
      jobs.job("sibling").after(first).schedule(() -> ran.add("sibling"));
      jobs.job("later").after(second).schedule(() -> ran.add("later"));
      second.complete();
      assertThat(ran).containsExactly("first", "second");
    }
    assertThat(ran).hasSize(5);
  }

  @OnAnyThreads
  void pollingEndsWithoutComplete(int threads) {
    AtomicInteger count = new AtomicInteger();
    try (JobSystem jobs = JobSystem.create(threads)) {
      JobHandle a = jobs.job("a").scheduleParallel(10, 1, (from, to) -> count.incrementAndGet());
      JobHandle b = jobs.job("b").after(a).schedule(count::incrementAndGet);
      Threads.until(b::isCompleted);
      assertThat(count).hasValue(11);
    }
  }

  @OnAnyThreads
  void aCombinationIsCompletedAsSoonAsItsPartsAre(int threads) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      for (int round = 0; round < 2000; round++) {
        JobHandle a = jobs.job("a").schedule(() -> {});
        JobHandle b = jobs.job("b").schedule(() -> {});
        JobHandle both = JobHandle.combineDependencies(a, JobHandle.NONE, b, a);
        a.complete();
        b.complete();
        assertThat(both.isCompleted()).isTrue();
      }
    }
    assertThat(JobHandle.combineDependencies().isCompleted()).isTrue();
  }

  @OnAnyThreads
  void aChainOfAMillionJobs(int threads) {
    // Capturing call sites makes checked mode slow, and has no bearing on depth.
    int links = Checks.ON ? 50_000 : 1_000_000;
    IntColumn count = IntColumn.allocate("count", 1);
    Resource constant = Resource.of("constant");
    try (JobSystem jobs = JobSystem.create(threads)) {
      JobHandle last = jobs.job("first").writes(constant).schedule(() -> {});
      for (int i = 0; i < links; i++) {
        last =
            jobs.job("link")
                .after(last)
                .reads(constant)
                .writes(count)
                .schedule(() -> count.set(0, count.get(0) + 1));
      }
      last.complete();
      assertThat(count.get(0)).isEqualTo(links);
    }
  }

  @Test
  void combinationsNestToAnyDepth() {
    AtomicInteger count = new AtomicInteger();
    Resource shared = Resource.of("shared");
    try (JobSystem jobs = JobSystem.create(1)) {
      JobHandle all = JobHandle.NONE;
      for (int i = 0; i < 100_000; i++) {
        all =
            JobHandle.combineDependencies(
                jobs.job("a").reads(shared).schedule(count::incrementAndGet), all);
      }
      jobs.job("last").after(all).writes(shared).schedule(() -> {}).complete();
      assertThat(count).hasValue(100_000);
    }
  }

  @Test
  void aLongGraphOfDiamondsIsCheckedInLinearTime() {
    int diamonds = Checks.ON ? 1000 : 200_000;
    AtomicInteger count = new AtomicInteger();
    Resource constant = Resource.of("constant");
    try (JobSystem jobs = JobSystem.create(1)) {
      JobHandle start = jobs.job("start").schedule(() -> {});
      JobHandle last =
          JobHandle.combineDependencies(
              start, jobs.job("fill").writes(constant).schedule(() -> {}));
      for (int i = 0; i < diamonds; i++) {
        JobHandle left =
            jobs.job("left").after(last).reads(constant).schedule(count::incrementAndGet);
        JobHandle right =
            jobs.job("right").after(last).reads(constant).schedule(count::incrementAndGet);
        last = JobHandle.combineDependencies(right, left);
      }
      jobs.job("refill").after(last).writes(constant).schedule(() -> {}).complete();
      assertThat(count).hasValue(2 * diamonds);
    }
  }

  @Test
  void anInterruptIsKeptAndDoesNotEndTheWait() {
    Thread caller = Thread.currentThread();
    CountDownLatch started = new CountDownLatch(1);
    AtomicBoolean ended = new AtomicBoolean();
    try (JobSystem jobs = JobSystem.create(2)) {
      JobHandle slow =
          jobs.job("slow")
              .schedule(
                  () -> {
                    started.countDown();
                    Threads.until(() -> caller.getState() == Thread.State.WAITING);
                    ended.set(true);
                  });
      Threads.await(started);
      caller.interrupt();
      slow.complete();
      assertThat(ended).isTrue();
    }
    assertThat(Thread.interrupted()).isTrue();
  }

  @OnAnyThreads
  void aKeptHandleDoesNotKeepHistoryAlive(int threads) {
    Resource shared = Resource.of("shared");
    try (JobSystem jobs = JobSystem.create(threads)) {
      jobs.job("never completed").reads(shared).schedule(() -> {});
      JobHandle last = jobs.job("first").reads(shared).schedule(() -> {});
      WeakReference<JobHandle> first = new WeakReference<>(last);
      for (int i = 0; i < 1000; i++) {
        JobHandle previous = last;
        last = jobs.job("next").after(previous).reads(shared).schedule(() -> {});
        previous.complete();
      }
      Threads.untilCollected(first);
      last.complete();
      assertThat(last.isCompleted()).isTrue();
    }
  }

  @OnAnyThreads
  void closingWithJobsPendingRunsThemAndHandsBackTheirResources(int threads) {
    IntColumn count = IntColumn.allocate("count", 1);
    AtomicBoolean nestedRan = new AtomicBoolean();
    JobSystem jobs = JobSystem.create(threads);
    JobHandle last = JobHandle.NONE;
    for (int i = 0; i < 10_000; i++) {
      last =
          jobs.job("link").after(last).writes(count).schedule(() -> count.set(0, count.get(0) + 1));
    }
    jobs.job("outer")
        .after(last)
        .schedule(() -> jobs.job("inner").schedule(() -> nestedRan.set(true)));
    jobs.close();
    jobs.close();
    count.token().checkWrite();
    assertThat(count.get(0)).isEqualTo(10_000);
    assertThat(nestedRan).isTrue();
    assertThat(last.isCompleted()).isTrue();
    last.complete();
    assertThatIllegalStateException()
        .isThrownBy(() -> jobs.job("late").schedule(() -> {}))
        .withMessageContainingAll("\"late\"", "closed");
  }

  @Test
  void badNumbersAreRefused() {
    for (int threads : new int[] {0, -1, 1025, Integer.MAX_VALUE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> JobSystem.create(threads))
          .withMessageContaining("1 to 1024");
    }
    try (JobSystem jobs = JobSystem.create(1)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> jobs.job("a").scheduleParallel(-1, 1, (from, to) -> {}))
          .withMessageContaining("length of -1");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> jobs.job("a").scheduleParallel(1, 0, (from, to) -> {}))
          .withMessageContaining("batch size of 0");
    }
  }
}
