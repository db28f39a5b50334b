package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Who may do what to a container, and loops whose length is a list's. */
class ContainerRulesTest {
  private final JobSystem jobs = JobSystem.create(3);
  private final IntList list = IntList.create("hits");

  @AfterEach
  void close() {
    jobs.close();
  }

  private JobHandle fill(JobSystem system, int length) {
    return system
        .job("fill")
        .writes(list)
        .scheduleParallel(length, 7, (from, to) -> IntStream.range(from, to).forEach(list::add));
  }

  private static void assertBatchRefused(JobBuilder job, Runnable fault, String message) {
    assertThatThrownBy(job.scheduleParallel(2, 1, (from, to) -> fault.run())::complete)
        .cause()
        .isInstanceOf(JobSafetyException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readAListThatAJobIsStillFilling() {
    JobHandle fill = fill(jobs, 100);
    Threads.until(fill::isCompleted);
    for (Runnable touch :
        List.<Runnable>of(
            list::size, list::toArray, list::clear, () -> list.add(1), () -> list.get(100))) {
      assertThatThrownBy(touch::run)
          .isInstanceOf(JobSafetyException.class)
          .hasMessageContaining("\"hits\", which job \"fill\" still writes");
    }
    fill.complete();
    assertThat(list.size()).isEqualTo(100);
  }

  @Test
  void aJobAddsOnlyToWhatItDeclaredAsWritten() {
    Histogram histogram = Histogram.create("cells", 1);
    assertBatchRefused(jobs.job("a"), () -> list.add(1), "\"hits\", which it did not declare");
    assertBatchRefused(jobs.job("a"), () -> histogram.add(0, 1), "did not declare");
    assertBatchRefused(jobs.job("a").reads(list), () -> list.add(1), "declared with reads");
    assertThat(list.isEmpty()).isTrue();
  }

  @Test
  void aBatchMayNotDoWhatDependsOnTheOthers() {
    IntQueue queue = IntQueue.create("open");
    LongMultiMap map = LongMultiMap.create("map");
    Counter counter = Counter.create("counter");
    Histogram histogram = Histogram.create("cells", 1);
    DoubleReduction sum = DoubleReduction.sum("sum");
    Reduction<String> text = Reduction.create("text", "", String::concat);
    JobBuilder job = jobs.job("a").writes(list, queue, map, counter, histogram, sum, text);
    assertBatchRefused(job, queue::removeFirst, "Job \"a\" calls removeFirst() on \"open\" while");
    for (Runnable fault :
        List.<Runnable>of(
            list::removeLast,
            list::clear,
            map::clear,
            () -> map.remove(1),
            counter::clear,
            histogram::clear,
            histogram::toArray,
            () -> histogram.get(0),
            sum::clear,
            text::clear)) {
      assertBatchRefused(job, fault, "Call it before or after the parallel job.");
    }
  }

  @Test
  void checkedModeWatchesEachElement() {
    assumeTrue(Checks.ON);
    fill(jobs, 5).complete();
    assertBatchRefused(jobs.job("a").writes(list), () -> list.set(4, 0), "outside its batch");
    assertBatchRefused(jobs.job("a"), () -> list.get(0), "did not declare");
  }

  @Test
  void batchesSeeTheContainerAsItWasBeforeTheJob() {
    list.add(-1);
    jobs.job("grow")
        .writes(list)
        .scheduleParallel(3, 1, (from, to) -> list.add(list.size()))
        .complete();
    assertThat(list.toArray()).containsExactly(-1, 1, 1, 1);
  }

  @OnAnyThreads
  void aBatchMayUseItsOwnContainersAndNestedJobs(int threads) {
    try (JobSystem system = JobSystem.create(threads)) {
      RangeJob triangle =
          (from, to) -> {
            list.add(from);
            Counter scratch = Counter.create("scratch");
            scratch.add(100);
            system
                .job("inner")
                .writes(scratch)
                .scheduleParallel(from, 1, (i, end) -> scratch.add(i))
                .complete();
            list.add((int) scratch.get());
          };
      system.job("outer").writes(list).scheduleParallel(4, 1, triangle).complete();
    }
    assertThat(list.toArray()).containsExactly(0, 100, 1, 100, 2, 101, 3, 103);
  }

  @OnAnyThreads
  void aLoopTakesItsLengthOnceItsDependencyEnds(int threads) {
    try (JobSystem system = JobSystem.create(threads)) {
      for (int length : new int[] {0, 1, 5, 1000}) {
        list.clear();
        JobHandle both =
            JobHandle.combineDependencies(
                fill(system, length), system.job("other").schedule(() -> {}));
        RangeJob negate =
            (from, to) -> IntStream.range(from, to).forEach(i -> list.set(i, -list.get(i)));
        system.job("negate").after(both).writes(list).scheduleParallel(list, 4, negate).complete();
        assertThat(list.toArray()).isEqualTo(IntStream.range(0, length).map(i -> -i).toArray());

        Counter seen = Counter.create("seen");
        system
            .job("count")
            .writes(seen)
            .scheduleParallel(list, 1, (from, to) -> seen.add(1))
            .complete();
        assertThat(seen.get()).isEqualTo(length);
      }
    }
  }

  @Test
  void aLoopOverAListMustWaitForItsWriter() {
    fill(jobs, 3);
    assertThatThrownBy(() -> jobs.job("use").scheduleParallel(list, 1, (from, to) -> {}))
        .hasMessageStartingWith("Job \"use\" reads \"hits\", which job \"fill\" still writes.");
    assertThatThrownBy(() -> jobs.job("use").scheduleParallel(list, 0, (from, to) -> {}))
        .hasMessage("Job \"use\" has a batch size of 0. Give 1 or more.");
  }

  @Test
  void aFailedJobKeepsWhatItsBatchesAdded() {
    RangeJob body =
        (from, to) -> {
          list.add(from);
          list.add(6 / (from - 1));
        };
    assertThatThrownBy(jobs.job("divide").writes(list).scheduleParallel(3, 1, body)::complete)
        .hasMessageContaining("on items 1 to 1");
    assertThat(list.toArray()).containsExactly(0, -6, 1, 2, 6);
  }

  @Test
  void aMergeThatThrowsFailsTheJob() {
    Reduction<Integer> sum = Reduction.create("sum", 0, Math::addExact);
    JobHandle add =
        jobs.job("add").writes(sum).scheduleParallel(2, 1, (from, to) -> sum.add(1 << 30));
    assertThatThrownBy(add::complete)
        .hasMessageStartingWith("Job \"add\" failed while merging what its batches added")
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  @Test
  void badArgumentsAreNamed() {
    assertThatThrownBy(() -> list.get(0))
        .hasMessage("IntList \"hits\" has a size of 0, and so no index 0.");
    assertThatThrownBy(list::removeLast).isInstanceOf(NoSuchElementException.class);
    assertThatThrownBy(() -> list.addAll(new int[2], 1, 2)).hasMessageContaining("array of 2");
    assertThatThrownBy(() -> Histogram.create("h", -1)).hasMessageContaining("-1 bins");
    assertThatThrownBy(() -> Histogram.create("h", 2).add(2, 1)).hasMessageContaining("no bin 2");
    assertThat(list.isEmpty()).isTrue();
  }

  @Test
  void changingAMapInsideForEachCannotHang() {
    LongMultiMap map = LongMultiMap.create("map");
    map.add(1, 5);
    map.forEach(1, value -> map.add(1, value + 1));
    assertThat(map.get(1)).containsExactly(5, 6);
    assertThatThrownBy(() -> map.forEach(1, value -> map.remove(1)))
        .isInstanceOf(ConcurrentModificationException.class);
  }
}
