package dev.bustle.entities;

import dev.bustle.jobs.ResourceToken;
import org.jspecify.annotations.Nullable;

/** Decides whether a call on a world may go ahead, and first completes the jobs in its way. */
final class Gate {
  final Dependencies dependencies = new Dependencies();

  /** How many queries are running on the caller, one inside another. */
  int iterating;

  boolean updating;
  boolean closed;

  /** True from before a job is scheduled until all have completed, so jobs always see it set. */
  private boolean busy;

  /** Returns the batch of this world that the calling thread is running as a job. */
  @Nullable Batch currentJob() {
    return busy ? Batch.current(this) : null;
  }

  void requireCaller(String action) {
    Batch job = currentJob();
    if (job != null) {
      throw new IllegalStateException(
          "Job \"%s\" cannot %s: only the world's caller may. Give its query withCommands() to make changes, and lookup(...) or singleton(...) to reach other entities."
              .formatted(job.pass.name, action));
    }
    if (closed) {
      throw new IllegalStateException("The world is closed, so it cannot " + action + ".");
    }
  }

  void beforeChange(String action) {
    requireNoQuery(action);
    completeJobs();
  }

  /** For what would tear an update in two. */
  void requireNoUpdate(String action) {
    requireNoQuery(action);
    if (updating) {
      throw new IllegalStateException(
          "A system cannot " + action + ". Set a flag, and do it after update(...) returns.");
    }
  }

  void beforeSchedule() {
    requireNoQuery("schedule a job");
    if (dependencies.isFull()) {
      completeJobs();
    }
    busy = true;
  }

  void awaitUsers(ResourceToken component) {
    if (busy || closed) {
      requireCaller("use a view of " + component.name() + " that came from the world");
      dependencies.completeUsersOf(component);
    }
  }

  void await(Spec spec) {
    spec.after.complete();
    if (busy) {
      dependencies.before(spec.reads, spec.writes).complete();
    }
  }

  void requireNoQuery(String action) {
    requireCaller(action);
    if (iterating > 0) {
      throw new IllegalStateException(
          "The world cannot %s while a query is running. Do it after the query, or record a change with withCommands()."
              .formatted(action));
    }
  }

  private void completeJobs() {
    if (busy) {
      try {
        dependencies.completeAll();
      } finally {
        busy = false;
      }
    }
  }
}
