package dev.bustle.jobs;

/**
 * A short busy wait. Sleeping and waking cost tens of microseconds, which is more than the gap
 * between the jobs of a tick usually lasts.
 */
final class Spin {
  /** After this long, give the core to any thread that wants it. */
  private static final long YIELD_NANOS = 20_000;

  /** After this long, sleep. Below zero for the model checker, whose clock stands still. */
  private static final long LIMIT_NANOS = Long.getLong("bustle.internal.spinNanos", 300_000);

  private Spin() {}

  /**
   * Pauses for about {@code nanos}. Returns false instead if a wait that began at {@code since}
   * should now sleep.
   */
  @SuppressWarnings("ThreadPriorityCheck") // Yielding only helps when threads outnumber cores.
  static boolean pause(long since, long nanos) {
    long now = System.nanoTime();
    if (now - since > LIMIT_NANOS) {
      return false;
    }
    if (now - since > YIELD_NANOS) {
      Thread.yield();
    }
    do {
      Thread.onSpinWait();
    } while (System.nanoTime() - now < nanos);
    return true;
  }
}
