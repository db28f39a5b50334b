package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** A job that runs once, on the thread that takes it. */
final class SingleJob extends Job {
  private @Nullable Runnable body;

  SingleJob(
      Scheduler scheduler,
      String name,
      @Nullable Use uses,
      @Nullable Job dependency,
      Runnable body) {
    super(scheduler, name, uses, dependency);
    this.body = body;
  }

  @Override
  boolean work(Frame frame) {
    if (!take()) {
      return false;
    }
    run(frame);
    return true;
  }

  /** For the thread that took the job, or that unblocked it and never made it runnable. */
  void run(Frame frame) {
    Runnable task = body;
    body = null;
    if (task != null && failure == null) {
      frame.job = this;
      Recorder recorder = scheduler.recorder;
      long start = recorder == null ? 0 : System.nanoTime();
      try {
        task.run();
      } catch (Throwable thrown) {
        failure = scheduler.failures.add(this, thrown);
      }
      if (recorder != null) {
        recorder.addSpan(name, order, start);
      }
    }
  }
}
