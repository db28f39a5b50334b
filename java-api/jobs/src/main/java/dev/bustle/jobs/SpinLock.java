package dev.bustle.jobs;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * A lock for a few instructions of the scheduler's own. It costs one atomic operation where a
 * monitor costs two, and a brief clash does not put a thread to sleep. It is not reentrant.
 */
final class SpinLock {
  private static final long NAP_NANOS = 50_000;

  private final AtomicBoolean held = new AtomicBoolean();

  void lock() {
    if (!held.compareAndSet(false, true)) {
      lockContended();
    }
  }

  void unlock() {
    held.setRelease(false);
  }

  boolean isHeld() {
    return held.get();
  }

  private void lockContended() {
    long since = System.nanoTime();
    while (held.get() || !held.compareAndSet(false, true)) {
      if (!Spin.pause(since, 0)) {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }
}
