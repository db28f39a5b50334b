package dev.bustle.jobs;

/**
 * Thrown where two jobs, or a job and other code, could race on a resource. The message names both
 * sides, the resource and the fix. The refused call has changed nothing.
 */
public final class JobSafetyException extends IllegalStateException {
  private static final long serialVersionUID = 1;

  JobSafetyException(String message) {
    super(message);
  }
}
