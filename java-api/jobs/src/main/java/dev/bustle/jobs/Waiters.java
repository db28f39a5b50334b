package dev.bustle.jobs;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** The threads that wait, in {@code complete()} or {@code close()}, for some job to finish. */
final class Waiters {
  private static final long POLL_NANOS = 100;

  /** Copied on write, so that waking takes no lock and no memory. */
  private volatile Sleeper[] sleepers = {};

  /** One sleep of one thread. It is woken once, however many jobs finish before it is up. */
  private static final class Sleeper {
    private final Thread thread = Thread.currentThread();
    private volatile boolean woken;

    void sleep() {
      boolean interrupted = false;
      while (!woken) {
        interrupted |= Thread.interrupted();
        LockSupport.park(this);
      }
      if (interrupted) {
        thread.interrupt();
      }
    }

    void wake() {
      if (!woken) {
        woken = true;
        LockSupport.unpark(thread);
      }
    }
  }

  /** Waits for a condition that a finishing job brings about. It may return early. */
  void await(BooleanSupplier condition) {
    long since = System.nanoTime();
    while (Spin.pause(since, POLL_NANOS)) {
      if (condition.getAsBoolean()) {
        return;
      }
    }
    Sleeper sleeper = new Sleeper();
    add(sleeper);
    if (!condition.getAsBoolean()) {
      sleeper.sleep();
    }
    remove(sleeper);
  }

  void wakeAll() {
    for (Sleeper sleeper : sleepers) {
      sleeper.wake();
    }
  }

  private synchronized void add(Sleeper sleeper) {
    Sleeper[] more = Arrays.copyOf(sleepers, sleepers.length + 1);
    more[more.length - 1] = sleeper;
    sleepers = more;
  }

  private synchronized void remove(Sleeper sleeper) {
    Sleeper[] fewer = Arrays.copyOf(sleepers, sleepers.length - 1);
    for (int i = 0; i < fewer.length; i++) {
      if (fewer[i] == sleeper) {
        fewer[i] = sleepers[fewer.length];
      }
    }
    sleepers = fewer;
  }
}
