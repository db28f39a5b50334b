package dev.bustle.jobs;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The threads that wait, in {@code complete()} or {@code close()}, for some job to finish. */
final class Waiters {
  private static final long POLL_NANOS = 100;

  /** Copied on write, so that waking takes no lock and no memory. */
  private volatile Thread[] parked = {};

  /** Waits for a condition that a finishing job brings about. It may return early. */
  void await(BooleanSupplier condition) {
    long since = System.nanoTime();
    while (Spin.pause(since, POLL_NANOS)) {
      if (condition.getAsBoolean()) {
        return;
      }
    }
    Thread thread = Thread.currentThread();
    add(thread);
    boolean interrupted = Thread.interrupted();
    if (!condition.getAsBoolean()) {
      LockSupport.park(this);
    }
    if (interrupted) {
      thread.interrupt();
    }
    remove(thread);
  }

  void wakeAll() {
    for (Thread thread : parked) {
      LockSupport.unpark(thread);
    }
  }

  private synchronized void add(Thread thread) {
    Thread[] more = Arrays.copyOf(parked, parked.length + 1);
    more[more.length - 1] = thread;
    parked = more;
  }

  private synchronized void remove(Thread thread) {
    parked = Arrays.stream(parked).filter(other -> other != thread).toArray(Thread[]::new);
  }
}
