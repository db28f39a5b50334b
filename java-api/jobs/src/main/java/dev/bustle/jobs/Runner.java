package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** What one thread is doing for the job systems. Only that thread uses it. */
final class Runner {
  private static final ThreadLocal<Runner> CURRENT = ThreadLocal.withInitial(Runner::new);

  /** The innermost job that this thread is running. */
  @Nullable Job job;

  /** The range of the running batch, kept in checked mode only. */
  int from;

  int to;

  /** How many jobs on this thread's stack are waiting for other jobs. */
  int nesting;

  private @Nullable Scheduler employer;
  private int lane;

  static Runner current() {
    return CURRENT.get();
  }

  void becomeWorker(Scheduler scheduler, int workerLane) {
    employer = scheduler;
    lane = workerLane;
  }

  /** Returns this thread's number in a job system. All threads but its workers share lane 0. */
  int laneIn(Scheduler scheduler) {
    return scheduler == employer ? lane : 0;
  }
}
