package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** What a job threw. The job and all its dependents share one. */
final class Failure {
  private final Job job;
  private final Throwable thrown;
  private final String items;

  private @Nullable JobFailedException exception;

  Failure(Job job, Throwable thrown, String items) {
    this.job = job;
    this.thrown = thrown;
    this.items = items;
  }

  long order() {
    return job.order;
  }

  /** Made on first use, so that its stack trace is that of the code that waited. */
  synchronized JobFailedException exception() {
    if (exception == null) {
      String message =
          "Job \"" + job.name + "\" failed" + items + ": " + thrown + job.whereScheduled();
      exception = new JobFailedException(job.name, message, thrown);
    }
    return exception;
  }
}
