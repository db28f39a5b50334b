package dev.bustle.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The checks that are always on. */
class SafetyTest {
  private final JobSystem jobs = JobSystem.create(2);
  private final Numbers list = new Numbers();

  /** A resource as a user would write one. */
  private static final class Numbers implements Resource {
    private final ResourceToken token = Resource.of("numbers");
    private final List<Integer> values = new ArrayList<>();

    @Override
    public ResourceToken token() {
      return token;
    }

    void add(int value) {
      token.checkWrite();
      values.add(value);
    }

    int size() {
      token.checkRead();
      return values.size();
    }
  }

  @AfterEach
  void close() {
    jobs.close();
  }

  @Test
  void readAListThatAJobIsStillFilling() {
    JobHandle fill = jobs.job("fill").writes(list).schedule(() -> list.add(1));
    Threads.until(fill::isCompleted);
    assertThatThrownBy(list::size)
        .isInstanceOf(JobSafetyException.class)
        .hasMessageStartingWith(
            "Code outside a job reads \"numbers\", which job \"fill\" still writes. Call complete()");
    fill.complete();
    assertThat(list.size()).isEqualTo(1);
  }

  @Test
  void othersMayReadButNotWriteWhatAJobReads() {
    JobHandle count = jobs.job("count").reads(list).schedule(list::size);
    assertThat(list.size()).isZero();
    assertThatThrownBy(() -> list.add(1)).hasMessageContaining("job \"count\" still reads");
    count.complete();
    list.add(1);
    assertThat(list.size()).isEqualTo(1);
  }

  @Test
  void aJobMustDeclareWhatAnotherOwns() {
    jobs.job("fill").writes(list).schedule(() -> {});
    assertThatThrownBy(jobs.job("peek").schedule(list::size)::complete)
        .cause()
        .hasMessageStartingWith(
            "Job \"peek\" reads \"numbers\", which job \"fill\" still writes. Declare it with reads(");
  }

  @Test
  void aReaderMayNotWrite() {
    assertThatThrownBy(jobs.job("cheat").reads(list).schedule(() -> list.add(1))::complete)
        .cause()
        .hasMessageContaining("declared with reads(");
  }

  @Test
  void aConflictNamesBothJobsTheResourceAndTheFix() {
    JobHandle integrate = jobs.job("integrate").reads(list).schedule(() -> {});
    Threads.until(integrate::isCompleted);
    Throwable refusal = catchThrowable(() -> jobs.job("steer").writes(list).schedule(() -> {}));
    assertThat(refusal)
        .isInstanceOf(JobSafetyException.class)
        .hasMessageStartingWith(
            "Job \"steer\" writes \"numbers\", which job \"integrate\" still reads. Pass the handle of \"integrate\" as a dependency, or complete it first.");
    assertThat(refusal.getMessage().lines().filter(line -> line.contains("SafetyTest.java:")))
        .hasSize(Checks.ON ? 2 : 0);
  }

  @Test
  void aResourceMayPassBetweenJobSystemsOnceCompleted() {
    try (JobSystem other = JobSystem.create(1)) {
      JobHandle there = other.job("there").writes(list).schedule(() -> list.add(1));
      assertThatThrownBy(() -> jobs.job("here").reads(list).schedule(() -> {}))
          .isInstanceOf(JobSafetyException.class)
          .hasMessageContaining("another job system");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> jobs.job("here").after(there).schedule(() -> {}))
          .withMessageContaining("another job system");
      there.complete();
      jobs.job("here").after(there).writes(list).schedule(() -> list.add(2)).complete();
      assertThat(list.size()).isEqualTo(2);
    }
  }

  @Test
  void completeAllTakesHandlesOfSeveralJobSystems() {
    try (JobSystem other = JobSystem.create(1)) {
      JobHandle.completeAll(
          jobs.job("here").schedule(() -> {}),
          other.job("there").writes(list).schedule(() -> list.add(1)));
      assertThat(list.size()).isEqualTo(1);
    }
  }
}
