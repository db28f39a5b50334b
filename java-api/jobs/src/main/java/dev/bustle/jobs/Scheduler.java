package dev.bustle.jobs;

import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** Moves jobs along: from scheduled to runnable, and from run to finished. */
final class Scheduler {
  final int threads;
  final JobGraph graph = new JobGraph();
  final UnseenFailures failures = new UnseenFailures();
  final Waiters waiters = new Waiters();
  final WorkerPool pool;

  private final LongAdder finished = new LongAdder();

  /** The job that created this system, if one did. No other job may close it. */
  private final @Nullable Job creator = Runner.current().job;

  Scheduler(int threads) {
    this.threads = threads;
    pool = new WorkerPool(threads);
  }

  Job submit(Job job) {
    graph.add(job);
    if (job.link()) {
      publish(job, Runner.current());
    }
    return job;
  }

  void publish(Job job, Runner runner) {
    pool.offer(job, runner.laneIn(this));
  }

  /** Works on a job, then on each job that follows straight on from it. */
  void runChain(Job first, Runner runner) {
    int count = 0;
    for (Job job = first; job != null && job.work(runner); job = finish(job, runner)) {
      count++;
    }
    countFinished(count);
  }

  /**
   * Finishes a job whose work has ended, and unblocks its dependents.
   *
   * @return a job that became runnable and that the caller must run or publish; or null
   */
  @Nullable Job finish(Job job, Runner runner) {
    Job kept = null;
    Join finishedJoins = null;
    Job source = job;
    while (source != null) {
      for (Job.Edge edge = source.markFinished(); edge != null; edge = edge.next) {
        Job dependent = Objects.requireNonNull(edge.dependent);
        if (!dependent.unblock(source)) {
          continue;
        }
        if (dependent instanceof Join join) {
          join.take();
          join.nextToFinish = finishedJoins;
          finishedJoins = join;
        } else if (kept == null && dependent.width() == 1) {
          kept = dependent;
        } else {
          publish(dependent, runner);
        }
      }
      source = finishedJoins;
      if (finishedJoins != null) {
        Join join = finishedJoins;
        finishedJoins = join.nextToFinish;
        join.nextToFinish = null;
      }
    }
    waiters.wakeAll();
    return kept;
  }

  /** Threads report in bulk, which keeps a shared counter off the path of each job. */
  void countFinished(int count) {
    if (count > 0) {
      finished.add(count);
      waiters.wakeAll();
    }
  }

  boolean isClosed() {
    return graph.isClosed();
  }

  static boolean isInsideJobOf(Scheduler scheduler) {
    Job running = Runner.current().job;
    return running != null && running.scheduler == scheduler;
  }

  void close() {
    Runner runner = Runner.current();
    if (runner.job != null && runner.job != creator) {
      throw new IllegalStateException(
          "Job \"%s\" closes a job system that it did not create, which may be waiting for it. Close it from outside."
              .formatted(runner.job.name));
    }
    graph.startClosing();
    while (!closeIfAllFinished()) {
      Job job = pool.poll(0);
      if (job != null) {
        runChain(job, runner);
      } else {
        waiters.await(() -> pool.hasWork() || closeIfAllFinished());
      }
    }
    pool.stop();
    failures.throwIfAny();
  }

  private boolean closeIfAllFinished() {
    return graph.closeIfAllFinished(finished.sum());
  }
}
