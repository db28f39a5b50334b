package dev.bustle.jobs;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jetbrains.lincheck.Lincheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Lincheck switches threads at chosen reads and writes, in a fixed order, and reports a wrong
 * result or a hang with its trace. The build gives this a JVM in which threads sleep without
 * spinning. For a deeper search, raise {@code -Dbustle.interleavings}.
 */
@EnabledIfSystemProperty(named = "bustle.internal.spinNanos", matches = "-1")
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class RacesTest {
  private static final int INTERLEAVINGS = Integer.getInteger("bustle.interleavings", 200);

  @Test
  void aWorkerThatIsFallingAsleepStillRunsAJobThatNobodyCompletes() {
    explore(
        2,
        jobs -> {
          Thread caller = Thread.currentThread();
          AtomicInteger runs = new AtomicInteger();
          jobs.job("alone")
              .schedule(
                  () -> {
                    runs.incrementAndGet();
                    LockSupport.unpark(caller);
                  });
          while (runs.get() == 0) {
            LockSupport.park();
          }
        });
  }

  @Test
  void aJobRunsOnceAndAfterItsDependencyWhoeverTakesIt() {
    explore(
        2,
        jobs -> {
          int[] digits = {0};
          JobHandle first = jobs.job("first").schedule(() -> digits[0] = 10 * digits[0] + 1);
          jobs.job("second").after(first).schedule(() -> digits[0] = 10 * digits[0] + 2).complete();
          assertEquals(12, digits[0]);
        });
  }

  @Test
  void aJobWaitsForBothOfTwoThatFinishTogether() {
    explore(
        2,
        jobs -> {
          int[] values = new int[3];
          JobHandle left = jobs.job("left").schedule(() -> values[0]++);
          JobHandle right = jobs.job("right").schedule(() -> values[1]++);
          jobs.job("sum")
              .after(left, right)
              .schedule(() -> values[2] += values[0] + values[1])
              .complete();
          assertArrayEquals(new int[] {1, 1, 2}, values);
        });
  }

  @Test
  void twoThreadsThatCompleteOneHandleBothWake() {
    explore(
        1,
        jobs -> {
          AtomicInteger runs = new AtomicInteger();
          JobHandle shared = jobs.job("shared").schedule(runs::incrementAndGet);
          Runnable completing =
              () -> {
                shared.complete();
                runs.addAndGet(10 * (runs.get() % 10));
              };
          together(completing, completing);
          assertEquals(21, runs.get());
        });
  }

  @Test
  void aFailureSkipsADependentThatIsScheduledAsItHappens() {
    RuntimeException fault = new IllegalStateException("planned");
    explore(
        2,
        jobs -> {
          AtomicInteger runs = new AtomicInteger();
          JobHandle failing =
              jobs.job("failing")
                  .schedule(
                      () -> {
                        throw fault;
                      });
          JobHandle skipped = jobs.job("skipped").after(failing).schedule(runs::incrementAndGet);
          assertSame(fault, assertThrows(JobFailedException.class, skipped::complete).getCause());
          assertEquals(0, runs.get());
        });
  }

  @Test
  void aJobThatRacesWithCloseIsEitherRunOrRefused() {
    explore(
        1,
        jobs -> {
          AtomicInteger outcomes = new AtomicInteger();
          together(
              jobs::close,
              () -> {
                try {
                  jobs.job("late").schedule(outcomes::incrementAndGet);
                } catch (IllegalStateException closed) {
                  outcomes.incrementAndGet();
                }
              });
          assertEquals(1, outcomes.get());
        });
  }

  @Test
  void closeWaitsForAJobThatARunningJobSchedules() {
    explore(
        2,
        jobs -> {
          AtomicInteger runs = new AtomicInteger();
          jobs.job("outer").schedule(() -> jobs.job("inner").schedule(runs::incrementAndGet));
          jobs.close();
          assertEquals(1, runs.get());
        });
  }

  @Test
  void containersGetEachBatchOnceAndInOrder() {
    explore(
        2,
        jobs -> {
          IntQueue queue = IntQueue.create("queue");
          Counter counter = Counter.create("counter");
          LongMultiMap map = LongMultiMap.create("map");
          JobHandle filled =
              jobs.job("fill")
                  .writes(queue, counter, map)
                  .scheduleParallel(
                      2,
                      1,
                      (from, to) -> {
                        queue.add(from);
                        counter.add(to);
                        map.add(7, from);
                      });
          filled.complete();
          assertTrue(filled.isCompleted());
          assertArrayEquals(new int[] {0, 1}, queue.toArray());
          assertEquals(3, counter.get());
          assertArrayEquals(new long[] {0, 1}, map.get(7));
        });
  }

  private static void explore(int threads, Consumer<JobSystem> scene) {
    Lincheck.runConcurrentTest(
        INTERLEAVINGS,
        () -> {
          try (JobSystem jobs = JobSystem.create(threads)) {
            scene.accept(jobs);
          }
        });
  }

  private static void together(Runnable here, Runnable elsewhere) {
    Thread other = new Thread(elsewhere);
    other.start();
    here.run();
    try {
      other.join();
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
