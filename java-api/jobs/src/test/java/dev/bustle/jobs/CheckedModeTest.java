package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowable;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Each fault is caught with checks on, and passes unnoticed with checks off. */
class CheckedModeTest {
  private final JobSystem jobs = JobSystem.create(1);
  private final FloatColumn x = FloatColumn.allocate("x", 8);

  @AfterEach
  void close() {
    jobs.close();
  }

  private static void assertCaught(Runnable fault, String message) {
    if (Checks.ON) {
      Throwable thrown = catchThrowable(fault::run);
      assertThat(thrown instanceof JobFailedException ? thrown.getCause() : thrown)
          .isInstanceOf(JobSafetyException.class)
          .hasMessageContainingAll(message, "CheckedModeTest.java:");
    } else {
      assertThatCode(fault::run).doesNotThrowAnyException();
    }
  }

  @Test
  void assertionsTurnItOnUnlessThePropertySaysOtherwise() {
    assertThat(Checks.ON).isEqualTo(!"false".equals(System.getProperty("bustle.checks")));
  }

  @Test
  void anUndeclaredColumn() {
    assertCaught(
        jobs.job("a").schedule(() -> x.get(0))::complete,
        "Job \"a\" reads \"x\", which it did not declare");
    assertCaught(
        jobs.job("a").schedule(() -> x.fill(0))::complete,
        "Job \"a\" writes \"x\", which it did not declare");
  }

  @Test
  void aWriteToAColumnDeclaredAsRead() {
    assertCaught(
        jobs.job("a").reads(x).schedule(() -> x.set(0, 1))::complete, "declared with reads(");
  }

  @Test
  void aTouchFromOutside() {
    jobs.job("a").writes(x).schedule(() -> {});
    assertCaught(() -> x.get(0), "reads \"x\", which job \"a\" still writes");
    assertCaught(() -> x.copyFrom(new float[8]), "writes \"x\", which job \"a\" still writes");
  }

  @Test
  void aWriteOutsideTheBatch() {
    assertCaught(
        jobs.job("a").writes(x).scheduleParallel(8, 4, (from, to) -> x.set(3, 1))::complete,
        "at index 3, outside its batch of 4 to 7");
    assertCaught(
        jobs.job("a").writes(x).scheduleParallel(8, 4, (from, to) -> x.fill(1))::complete,
        "at index 4, outside its batch of 0 to 3");
  }

  @Test
  void writesAnywhereAllowsIt() {
    jobs.job("reverse")
        .writesAnywhere(x)
        .reads(x)
        .scheduleParallel(8, 1, (from, to) -> x.set(7 - from, (float) from))
        .complete();
    assertThat(x.toArray()).containsExactly(7, 6, 5, 4, 3, 2, 1, 0);
  }

  @Test
  void aBatchMayUseScratchColumnsAndNestedJobs() {
    jobs.job("outer")
        .writes(x)
        .scheduleParallel(
            8,
            4,
            (from, to) -> {
              FloatColumn scratch = FloatColumn.allocate("scratch", 2);
              scratch.set(0, 1);
              jobs.job("inner")
                  .writes(scratch)
                  .scheduleParallel(2, 1, (i, end) -> scratch.set(i, scratch.get(i) + 1))
                  .complete();
              x.fill(from, to, scratch.get(0) + scratch.get(1));
            })
        .complete();
    assertThat(x.toArray()).containsOnly(3);
  }
}
