package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** What a job threw. The job and all its dependents share one. */
final class Failure {
  /** Null if the heap was too full to record which job it was. */
  private final @Nullable Job job;

  private final Throwable thrown;
  private @Nullable JobFailedException exception;

  Failure(@Nullable Job job, Throwable thrown) {
    this.job = job;
    this.thrown = thrown;
  }

  long order() {
    return job == null ? Long.MAX_VALUE : job.order;
  }

  /** Made on first use, so that its stack trace is that of the code that waited. */
  synchronized JobFailedException exception() {
    if (exception == null) {
      String name = job == null ? "unknown" : job.name;
      String step = job instanceof ParallelJob loop ? loop.failedStep() : "";
      String where = job == null ? "" : job.whereScheduled();
      String message = "Job \"" + name + "\" failed" + step + ": " + thrown + where;
      exception = new JobFailedException(name, message, thrown);
    }
    return exception;
  }
}
