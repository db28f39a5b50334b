package dev.bustle.jobs;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The threads that wait, in {@code complete()} or {@code close()}, for some job to finish. */
final class Waiters {
  private static final long POLL_NANOS = 100;

  private final Queue<Thread> parked = new ConcurrentLinkedQueue<>();
  private final AtomicInteger count = new AtomicInteger();

  /** Waits for a condition that a finishing job brings about. It may return early. */
  void await(BooleanSupplier condition) {
    long since = System.nanoTime();
    while (Spin.pause(since, POLL_NANOS)) {
      if (condition.getAsBoolean()) {
        return;
      }
    }
    Thread thread = Thread.currentThread();
    boolean interrupted = Thread.interrupted();
    parked.add(thread);
    count.incrementAndGet();
    if (!condition.getAsBoolean()) {
      LockSupport.park(this);
    }
    count.decrementAndGet();
    parked.remove(thread);
    if (interrupted) {
      thread.interrupt();
    }
  }

  void wakeAll() {
    if (count.get() != 0) {
      for (Thread thread : parked) {
        LockSupport.unpark(thread);
      }
    }
  }
}
