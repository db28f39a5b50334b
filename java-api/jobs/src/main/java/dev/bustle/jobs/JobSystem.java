package dev.bustle.jobs;

import java.util.Objects;

/**
 * Runs jobs on a pool of threads, in the order that their dependencies allow.
 *
 * <pre>{@code
 * try (JobSystem jobs = JobSystem.create()) {
 *   FloatColumn x = FloatColumn.allocate("x", n);
 *   JobHandle moved = jobs.job("move").writes(x).scheduleParallel(n, 1024, (from, to) -> {
 *     for (int i = from; i < to; i++) x.set(i, x.get(i) + 1);
 *   });
 *   moved.complete();
 * }
 * }</pre>
 *
 * <p>Any thread may schedule and complete jobs. Idle workers sleep, and never keep the JVM alive.
 */
public final class JobSystem implements AutoCloseable {
  private static final int MAX_THREADS = 1024;

  private final Scheduler scheduler;
  private final Profiler profiler;

  private JobSystem(int threads) {
    scheduler = new Scheduler(threads);
    profiler = new Profiler(scheduler);
    scheduler.pool.start(scheduler);
  }

  /** Creates a job system with one thread for each processor. */
  public static JobSystem create() {
    return create(Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS));
  }

  /**
   * Creates a job system with {@code threads - 1} workers: the caller counts as one thread.
   *
   * @param threads 1 to 1,024. With 1, jobs run only when they are completed or polled.
   */
  public static JobSystem create(int threads) {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "A job system cannot have " + threads + " threads. Ask for 1 to " + MAX_THREADS + ".");
    }
    return new JobSystem(threads);
  }

  /** Returns how many threads run jobs, the caller counted as one. */
  public int threads() {
    return scheduler.threads;
  }

  /** Starts to describe a job. Error messages call it by this name. */
  public JobBuilder job(String name) {
    return new JobBuilder(scheduler, Objects.requireNonNull(name, "name"));
  }

  /** Returns this system's profiler, which is off until it is started. */
  public Profiler profiler() {
    return profiler;
  }

  /**
   * Runs every pending job, hands back all resources and stops the workers. Closing again does
   * nothing.
   *
   * @throws JobFailedException if a job failed and no {@code complete()} has reported it
   * @throws IllegalStateException if called by a job that did not create this system
   */
  @Override
  public void close() {
    scheduler.close();
  }
}
