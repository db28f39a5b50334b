package dev.bustle.jobs;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;

/**
 * A lock for a few instructions of the scheduler's own. It costs one atomic operation where a
 * monitor costs two, and a brief clash does not put a thread to sleep. It is not reentrant.
 */
final class SpinLock {
  private static final long NAP_NANOS = 50_000;

  /** The lock is the middle element, which has a cache line to itself. */
  private static final int HELD = 16;

  private final AtomicIntegerArray state = new AtomicIntegerArray(2 * HELD);

  void lock() {
    if (!state.compareAndSet(HELD, 0, 1)) {
      lockContended();
    }
  }

  void unlock() {
    state.setRelease(HELD, 0);
  }

  boolean isHeld() {
    return state.get(HELD) == 1;
  }

  private void lockContended() {
    long since = System.nanoTime();
    while (isHeld() || !state.compareAndSet(HELD, 0, 1)) {
      if (!Spin.pause(since, 0)) {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }
}
