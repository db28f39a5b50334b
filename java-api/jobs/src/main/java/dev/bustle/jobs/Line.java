package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/**
 * A run of jobs that each depend on the one before. Every job is on exactly one line.
 *
 * <p>On a line, a job's ancestors are those of lower order, and the released jobs are a prefix. So
 * walks of the graph step from merge to merge, and a plain chain costs them nothing per link. The
 * {@link JobGraph}'s lock guards all writes.
 */
final class Line {
  static final long NOWHERE = -1;

  /** The order of the last job that has been released. */
  volatile long released = NOWHERE;

  /** The last {@link Ancestry} walk that came here, and the highest order that it met. */
  long walk;

  long reached;

  private long end;

  /** A job whose dependencies are not just the job before it on its line. Emptied on release. */
  static final class Merge {
    final long order;
    Job[] parts;
    @Nullable Merge previous;

    Merge(long order, Job[] parts, @Nullable Merge previous) {
      this.order = order;
      this.parts = parts;
      this.previous = previous;
    }
  }

  /** Puts a job on its dependency's line if that ends there, and otherwise on a new one. */
  static void append(Job job, long order) {
    if (job instanceof Join join) {
      join.dependency = oldestLineEnd(join.parts);
    }
    Job previous = job.dependency;
    if (previous != null && previous.line.end == previous.order) {
      job.line = previous.line;
      job.lastMerge = previous.lastMerge;
    } else {
      job.line = new Line();
      job.lastMerge = previous == null ? null : new Merge(order, new Job[] {previous}, null);
    }
    if (job instanceof Join join) {
      job.lastMerge = new Merge(order, join.parts, job.lastMerge);
    }
    job.order = order;
    job.line.end = order;
  }

  private static @Nullable Job oldestLineEnd(Job[] parts) {
    Job oldest = null;
    for (Job part : parts) {
      if (part.line.end == part.order && (oldest == null || part.order < oldest.order)) {
        oldest = part;
      }
    }
    return oldest;
  }
}
