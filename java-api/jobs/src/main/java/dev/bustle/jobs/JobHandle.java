package dev.bustle.jobs;

/**
 * Stands for a scheduled job and all that it depends on. Any thread may use a handle, for as long
 * as it likes.
 */
public sealed interface JobHandle permits Job, NoJob {
  /** The handle of no job. It is always complete. */
  JobHandle NONE = NoJob.INSTANCE;

  /**
   * Waits for the job and its dependencies, and hands their resources back. Meanwhile the calling
   * thread works on those jobs, and on no others. An interrupt does not end the wait, and is kept.
   *
   * @throws JobFailedException if the job or one of its dependencies threw
   * @throws IllegalStateException if called by a job that this one waits for
   */
  void complete();

  /**
   * Tells whether the job has finished, failed or been skipped. Its resources stay owned until
   * {@link #complete()}. With no workers, or inside a job, this first runs what it can of the job
   * and its dependencies, so that polling cannot hang.
   */
  boolean isCompleted();

  /** Returns one handle for all of these, which must come from one job system. */
  static JobHandle combineDependencies(JobHandle... handles) {
    return Join.of(handles);
  }

  /**
   * Completes all these handles, even if some fail.
   *
   * @throws JobFailedException for the failed job that was scheduled first
   */
  static void completeAll(JobHandle... handles) {
    Completion.completeAll(handles);
  }
}
