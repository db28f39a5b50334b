package dev.bustle.jobs;

import java.util.ArrayDeque;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The runnable jobs of one lane, oldest first, for its owner and for thieves.
 *
 * <p>An entry is only a hint: {@code complete()} takes jobs straight from the graph, and a parallel
 * job stays listed while it has batches left. Entries that are no longer runnable are dropped as
 * they are met.
 */
final class ReadyQueue {
  private static final int FIRST_SWEEP = 64;

  private final SpinLock lock = new SpinLock();
  private final AtomicInteger refills = new AtomicInteger();
  private final AtomicInteger size = new AtomicInteger();
  private final ArrayDeque<Job> jobs = new ArrayDeque<>();
  private int sweepAt = FIRST_SWEEP;

  void offer(Job job) {
    lock.lock();
    try {
      while (!jobs.isEmpty() && !jobs.getLast().isRunnable()) {
        jobs.removeLast();
      }
      if (jobs.isEmpty()) {
        refills.setRelease(refills.getPlain() + 1);
      } else if (jobs.size() >= sweepAt) {
        jobs.removeIf(listed -> !listed.isRunnable());
        sweepAt = 2 * jobs.size() + FIRST_SWEEP;
      }
      jobs.addLast(job);
    } finally {
      unlock();
    }
  }

  @Nullable Job poll() {
    if (!mayHaveWork()) {
      return null;
    }
    lock.lock();
    try {
      while (!jobs.isEmpty() && !jobs.getFirst().isRunnable()) {
        jobs.removeFirst();
      }
      Job job = jobs.peekFirst();
      return job != null && job.width() > 1 ? job : jobs.pollFirst();
    } finally {
      unlock();
    }
  }

  /** A locked queue counts, so taking the lock is the fence between an offer and its wake-up. */
  boolean mayHaveWork() {
    return lock.isHeld() || size.get() > 0;
  }

  /** Returns a number that changes whenever a job is offered with no other runnable before it. */
  int refills() {
    return refills.get();
  }

  private void unlock() {
    size.setRelease(jobs.size());
    lock.unlock();
  }
}
