package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The identity of a {@link Resource}, and the record of the jobs that own it. Made by {@link
 * Resource#of}. Threads that share a resource order their own calls.
 */
public final class ResourceToken implements Resource {
  private static final int FIRST_SWEEP = 16;

  private final String name;
  private final Use onlyRead = new Use(this, Access.READ, null);
  private final Use onlyWritten = new Use(this, Access.WRITE, null);

  // A job that takes over from an owner depends on it, so only the latest owners need be known.
  private @Nullable Job writer;
  private @Nullable Reader readers;
  private int sweepAt = FIRST_SWEEP;
  private @Nullable Job lastReadersDependency;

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

  ResourceToken(String name) {
    this.name = Objects.requireNonNull(name, "name");
  }

  /** Returns the name that messages use. */
  public String name() {
    return name;
  }

  @Override
  public ResourceToken token() {
    return this;
  }

  /**
   * Checks that the caller may read the resource now, whether or not checked mode is on.
   *
   * @throws JobSafetyException if a job owns it for writing, and the caller is not a job that
   *     declared it
   */
  public void checkRead() {
    Job owner = owningWriter();
    if (owner != null) {
      Job caller = Frame.currentJob();
      if (caller == null || caller.accessTo(this) == null) {
        throw Violations.touchWhileOwned(caller, Access.READ, this, owner);
      }
    }
  }

  /**
   * Checks that the caller may write the resource now, whether or not checked mode is on.
   *
   * @throws JobSafetyException if any job owns it, and the caller is not a job that declared it as
   *     written
   */
  public void checkWrite() {
    Job owner = anyOwner();
    if (owner != null) {
      Job caller = Frame.currentJob();
      Access declared = caller == null ? null : caller.accessTo(this);
      if (caller == null || declared == null) {
        throw Violations.touchWhileOwned(caller, Access.WRITE, this, owner);
      }
      if (declared == Access.READ) {
        throw Violations.writeToRead(caller, this);
      }
    }
  }

  @Override
  public String toString() {
    return "Resource \"" + name + "\"";
  }

  /** Adds this to a job's list. A list of one is shared, which spares most jobs an allocation. */
  Use use(Access access, @Nullable Use next) {
    if (next != null || access == Access.WRITE_ANYWHERE) {
      return new Use(this, access, next);
    }
    return access == Access.READ ? onlyRead : onlyWritten;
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

  private @Nullable Job anyOwner() {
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
