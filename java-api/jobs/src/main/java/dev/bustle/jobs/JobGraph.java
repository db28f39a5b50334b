package dev.bustle.jobs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Admits jobs to the graph, refusing those that could race. No refusal depends on whether a job has
 * run, so it follows from the order of the calls alone. Running a job never takes this lock.
 */
final class JobGraph extends Padded {
  private final SpinLock lock = new SpinLock();
  private final Ancestry ancestry = new Ancestry();
  private long nextOrder;
  private long admitted;
  private boolean closing;
  private volatile boolean closed;

  @SuppressWarnings("unused") // See Padded.
  private @Nullable Object q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, qa, qb, qc, qd, qe, qf;

  void add(Job job) {
    lock.lock();
    try {
      if (closing && (closed || !Frame.isInsideJobOf(job.scheduler))) {
        throw new IllegalStateException(
            "Job \"" + job.name + "\" was scheduled on a closed job system. Create another.");
      }
      for (Use use = job.uses; use != null; use = use.next()) {
        Job owner = conflictingOwner(job, use);
        if (owner != null) {
          throw Violations.conflict(job, use, owner);
        }
      }
      Line.append(job, nextOrder++);
      for (Use use = job.uses; use != null; use = use.next()) {
        use.resource().owners.giveTo(job, use.access());
      }
      admitted++;
    } finally {
      lock.unlock();
    }
  }

  void addJoin(Join join) {
    lock.lock();
    try {
      Line.append(join, nextOrder++);
    } finally {
      lock.unlock();
    }
  }

  List<Job> unfinished(Job target) {
    lock.lock();
    try {
      return ancestry.unfinished(target);
    } finally {
      lock.unlock();
    }
  }

  List<Failure> release(Job target) {
    lock.lock();
    try {
      return ancestry.release(target);
    } finally {
      lock.unlock();
    }
  }

  /** From the first call on, only running jobs may schedule more. */
  boolean closeIfAllFinished(long finished) {
    lock.lock();
    closing = true;
    if (finished == admitted) {
      closed = true;
    }
    lock.unlock();
    return closed;
  }

  boolean isClosed() {
    return closed;
  }

  private @Nullable Job conflictingOwner(Job job, Use use) {
    Owners owners = use.resource().owners;
    if (use.access() != Access.READ && owners.hasReaders()) {
      // Every reader depends on the writer, so the readers are all there is to check.
      return firstNotWaitedFor(job, owners.owningReaders());
    }
    Job writer = owners.owningWriter();
    if (writer == null) {
      return null;
    }
    // In a long graph the writer lies far back, and the last reader's way to it is close by.
    Job shortcut = owners.lastReadersDependency();
    return (shortcut != null && waitsFor(job, shortcut)) || waitsFor(job, writer) ? null : writer;
  }

  private boolean waitsFor(Job job, Job other) {
    return job.dependency != null
        && other.scheduler == job.scheduler
        && ancestry.leadsTo(job.dependency, other);
  }

  private @Nullable Job firstNotWaitedFor(Job job, List<Job> readers) {
    Job dependency = job.dependency;
    if (dependency != null) {
      long earliest = dependency.order;
      for (Job reader : readers) {
        if (reader.line != dependency.line) {
          earliest = Math.min(earliest, reader.order);
        }
      }
      ancestry.mark(dependency, earliest);
    }
    for (Job reader : readers) {
      if (dependency == null || reader.scheduler != job.scheduler || !ancestry.isMarked(reader)) {
        return reader;
      }
    }
    return null;
  }
}
