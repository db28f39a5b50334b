package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/**
 * The strict rule for columns and containers: a job touches only what it declared. The {@code
 * allocator} is the job that made the resource, and so cannot have declared it.
 */
final class Touches {
  private Touches() {}

  static void checkRead(ResourceToken token, @Nullable Job allocator) {
    Job job = Frame.currentJob();
    if (job == null || job == allocator) {
      token.checkRead();
    } else if (job.accessTo(token) == null) {
      throw Violations.undeclared(job, Access.READ, token);
    }
  }

  /** Returns the caller's frame if other batches may be writing too, and otherwise null. */
  static @Nullable Frame checkWrite(ResourceToken token, @Nullable Job allocator) {
    Frame frame = Frame.current();
    Job job = frame == null ? null : frame.job;
    if (job == null || job == allocator) {
      token.checkWrite();
      return null;
    }
    Access declared = job.accessTo(token);
    if (declared == null) {
      throw Violations.undeclared(job, Access.WRITE, token);
    }
    if (declared == Access.READ) {
      throw Violations.writeToRead(job, token);
    }
    return job instanceof ParallelJob ? frame : null;
  }

  /** Also keeps a batch to its own range. */
  static void checkWrite(ResourceToken token, @Nullable Job allocator, int index, int count) {
    Frame batch = checkWrite(token, allocator);
    if (batch == null || count == 0 || (index >= batch.from && index + count <= batch.to)) {
      return;
    }
    ParallelJob job = batch.parallelJob();
    if (job.accessTo(token) == Access.WRITE) {
      int stray = index < batch.from ? index : Math.max(index, batch.to);
      throw Violations.outsideBatch(job, token, stray, batch.from, batch.to);
    }
  }
}
