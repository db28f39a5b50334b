package dev.bustle.jobs;

/**
 * Reports that a job threw; the cause is what it threw. Other jobs that failed under the same
 * handle are attached as suppressed exceptions.
 */
public final class JobFailedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String jobName;

  JobFailedException(String jobName, String message, Throwable cause) {
    super(message, cause);
    this.jobName = jobName;
  }

  /** Returns the name of the job that threw. */
  public String jobName() {
    return jobName;
  }
}
