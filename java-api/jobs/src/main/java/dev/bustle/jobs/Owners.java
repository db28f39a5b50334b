package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that own one resource. A job that takes over from an owner depends on it, so only the
 * latest owners need be known. Released jobs are dropped as they are met.
 */
final class Owners extends Padded {
  private static final int FIRST_SWEEP = 16;

  private int sweepAt = FIRST_SWEEP;
  private @Nullable Job writer;
  private @Nullable Reader readers;
  private @Nullable Job lastReadersDependency;

  @SuppressWarnings("unused") // See Padded.
  private @Nullable Object q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, qa, qb, qc, qd, qe, qf;

  /** An immutable list, so that a check on another thread always sees a whole one. */
  private static final class Reader {
    final Job job;
    final @Nullable Reader next;
    final int count;

    Reader(Job job, @Nullable Reader next) {
      this.job = job;
      this.next = next;
      count = next == null ? 1 : next.count + 1;
    }
  }

  @Nullable Job owningWriter() {
    Job job = writer;
    return job != null && job.ownsResources() ? job : null;
  }

  /** Returns the jobs that own this for reading, the latest first. */
  List<Job> owningReaders() {
    List<Job> owners = new ArrayList<>();
    for (Reader reader = readers; reader != null; reader = reader.next) {
      if (reader.job.ownsResources()) {
        owners.add(reader.job);
      }
    }
    return owners;
  }

  /** Returns a job that is, or depends on, the owning writer; or null if none is known. */
  @Nullable Job lastReadersDependency() {
    return lastReadersDependency;
  }

  boolean hasReaders() {
    return firstOwningReader() != null;
  }

  void giveTo(Job job, Access access) {
    if (access != Access.READ) {
      writer = job;
      readers = null;
      lastReadersDependency = null;
      return;
    }
    if (writer == job) {
      return;
    }
    lastReadersDependency = owningWriter() == null ? null : job.dependency;
    Reader added = new Reader(job, firstOwningReader());
    readers = added;
    if (added.count >= sweepAt) {
      sweepReaders();
    }
  }

  private void sweepReaders() {
    List<Job> owners = owningReaders();
    Reader kept = null;
    for (int i = owners.size() - 1; i >= 0; i--) {
      kept = new Reader(owners.get(i), kept);
    }
    readers = kept;
    sweepAt = 2 * owners.size() + FIRST_SWEEP;
  }

  @Nullable Job anyOwner() {
    Reader reader = firstOwningReader();
    return reader != null ? reader.job : owningWriter();
  }

  private @Nullable Reader firstOwningReader() {
    Reader first = readers;
    Reader reader = first;
    while (reader != null && !reader.job.ownsResources()) {
      reader = reader.next;
    }
    if (reader == null && first != null) {
      // Or a write check on every element would pass over the same old readers.
      readers = null;
    }
    return reader;
  }
}
