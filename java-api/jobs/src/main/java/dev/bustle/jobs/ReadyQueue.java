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
  private static final int LOCKED = 1;
  private static final int FILLED = 2;
  private static final int ONE_REFILL = 4;
  private static final int FIRST_SWEEP = 64;

  /** The two flags and a count of refills, in one word so that an idle worker polls one place. */
  private final AtomicInteger state = new AtomicInteger();

  private final ArrayDeque<Job> jobs = new ArrayDeque<>();
  private int sweepAt = FIRST_SWEEP;

  void offer(Job job) {
    int before = lock();
    try {
      while (!jobs.isEmpty() && !jobs.getLast().isRunnable()) {
        jobs.removeLast();
      }
      if (jobs.size() >= sweepAt) {
        jobs.removeIf(listed -> !listed.isRunnable());
        sweepAt = 2 * jobs.size() + FIRST_SWEEP;
      }
      if (jobs.isEmpty()) {
        before += ONE_REFILL;
      }
      jobs.addLast(job);
    } finally {
      unlock(before);
    }
  }

  @Nullable Job poll() {
    if (!mayHaveWork()) {
      return null;
    }
    int before = lock();
    try {
      while (!jobs.isEmpty() && !jobs.getFirst().isRunnable()) {
        jobs.removeFirst();
      }
      Job job = jobs.peekFirst();
      return job != null && job.width() > 1 ? job : jobs.pollFirst();
    } finally {
      unlock(before);
    }
  }

  /** A locked queue counts, so taking the lock is the fence between an offer and its wake-up. */
  boolean mayHaveWork() {
    return (state.get() & (LOCKED | FILLED)) != 0;
  }

  /** Returns a number that changes whenever a job is offered with no other runnable before it. */
  int refills() {
    return state.get() & -ONE_REFILL;
  }

  @SuppressWarnings("ThreadPriorityCheck") // The holder may have lost its core.
  private int lock() {
    for (int tries = 1; ; tries++) {
      int before = state.get();
      if ((before & LOCKED) == 0 && state.compareAndSet(before, before | LOCKED)) {
        return before;
      }
      if (tries % 64 == 0) {
        Thread.yield();
      } else {
        Thread.onSpinWait();
      }
    }
  }

  private void unlock(int unlocked) {
    state.setRelease(jobs.isEmpty() ? unlocked & ~FILLED : unlocked | FILLED);
  }
}
