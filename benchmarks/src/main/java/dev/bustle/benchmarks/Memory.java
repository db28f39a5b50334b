package dev.bustle.benchmarks;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Measures what a benchmark keeps. */
public final class Memory {
  private Memory() {}

  /** Returns the bytes of heap and direct memory that are in use after collecting. */
  public static long inUse() {
    // Direct buffers are freed by another thread, after the collection that finds them.
    for (int round = 0; round < 3; round++) {
      System.gc();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()
        + ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
            .mapToLong(BufferPoolMXBean::getMemoryUsed)
            .sum();
  }
}
