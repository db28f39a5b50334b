package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** A job that runs once, on the thread that takes it. */
final class SingleJob extends Job {
  private @Nullable Runnable body;

  SingleJob(
      Scheduler scheduler, String name, @Nullable Use uses, Job[] dependencies, Runnable body) {
    super(scheduler, name, uses, dependencies);
    this.body = body;
  }

  @Override
  boolean work(Runner runner) {
    if (!take()) {
      return false;
    }
    Runnable task = body;
    body = null;
    if (task != null && failure == null) {
      Job outer = runner.job;
      runner.job = this;
      try {
        task.run();
      } catch (Throwable thrown) {
        failure = scheduler.failures.add(new Failure(this, thrown, ""));
      } finally {
        runner.job = outer;
      }
    }
    return true;
  }
}
