package dev.bustle.jobs;

import java.lang.ref.WeakReference;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits that fail the test rather than hang it. */
final class Threads {
  private Threads() {}

  static void await(CountDownLatch latch) {
    until(() -> latch.getCount() == 0);
  }

  static void meet(CountDownLatch latch) {
    latch.countDown();
    await(latch);
  }

  /** Mixes up the order of batches, even on one core. */
  static void letOthersRun() {
    LockSupport.parkNanos(10_000);
  }

  static void until(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(30)) {
        throw new AssertionError("Gave up waiting.");
      }
      LockSupport.parkNanos(50_000);
    }
  }

  static void untilCollected(WeakReference<?> reference) {
    until(
        () -> {
          System.gc();
          return reference.refersTo(null);
        });
  }
}
