package dev.bustle.jobs;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The runnable jobs of one lane, oldest first, for its owner and for thieves. They are linked
 * through their own edge, so an offer cannot fail for want of memory.
 *
 * <p>An entry is only a hint: {@code complete()} takes jobs straight from the graph, and a parallel
 * job stays listed while it has batches left. Entries that are no longer runnable are dropped as
 * they are met.
 */
final class ReadyQueue {
  private static final int FIRST_SWEEP = 64;

  private final SpinLock lock = new SpinLock();
  private final AtomicInteger refills = new AtomicInteger();
  private final AtomicBoolean filled = new AtomicBoolean();
  private @Nullable Job first;
  private @Nullable Job last;
  private int offersUntilSweep = FIRST_SWEEP;

  void offer(Job job) {
    lock.lock();
    if (firstRunnable() == null) {
      refills.setRelease(refills.getPlain() + 1);
    } else if (--offersUntilSweep == 0) {
      sweep();
    }
    append(job);
    unlock();
  }

  @Nullable Job poll() {
    if (!mayHaveWork()) {
      return null;
    }
    lock.lock();
    Job job = firstRunnable();
    if (job != null && job.width() == 1) {
      removeFirst(job);
    }
    unlock();
    return job;
  }

  /** A locked queue counts, so taking the lock is the fence between an offer and its wake-up. */
  boolean mayHaveWork() {
    return lock.isHeld() || filled.get();
  }

  /** Returns a number that changes whenever a job is offered with no other runnable before it. */
  int refills() {
    return refills.get();
  }

  private @Nullable Job firstRunnable() {
    while (first != null && !first.isRunnable()) {
      removeFirst(first);
    }
    return first;
  }

  /** Drops the entries behind a job that nobody takes, which would otherwise pile up. */
  private void sweep() {
    Job job = first;
    first = null;
    last = null;
    offersUntilSweep = FIRST_SWEEP;
    while (job != null) {
      Job next = (Job) job.nextEdge;
      job.nextEdge = null;
      if (job.isRunnable()) {
        append(job);
        offersUntilSweep++;
      }
      job = next;
    }
  }

  private void append(Job job) {
    job.nextEdge = null;
    if (last == null) {
      first = job;
    } else {
      last.nextEdge = job;
    }
    last = job;
  }

  private void removeFirst(Job job) {
    first = (Job) job.nextEdge;
    job.nextEdge = null;
    if (first == null) {
      last = null;
    }
  }

  private void unlock() {
    filled.setRelease(first != null);
    lock.unlock();
  }
}
