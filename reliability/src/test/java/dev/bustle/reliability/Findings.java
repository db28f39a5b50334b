package dev.bustle.reliability;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Prints each kind of fault that a child's main thread meets, once, and ends the JVM if that thread
 * hangs. A hang is counted in the thread's own processor time, so a busy machine causes none.
 */
final class Findings {
  private static final long HANG_SECONDS = 20;

  private record Attempt(Supplier<String> name) {}

  private final Set<String> kinds = new HashSet<>();
  private final Thread watched = Thread.currentThread();
  private volatile Attempt current = new Attempt(() -> "set-up");
  private Attempt lastSeen;
  private long firstSeenAt;

  Findings() {
    var unused =
        Executors.newSingleThreadScheduledExecutor()
            .scheduleWithFixedDelay(this::endIfHung, 1, 1, TimeUnit.SECONDS);
    watched.setUncaughtExceptionHandler(
        (thread, thrown) -> {
          add("it ended the run", thrown);
          exit();
        });
  }

  void attempt(Supplier<String> name) {
    current = new Attempt(name);
  }

  /** Tells whether this is the first fault of its kind. */
  boolean add(String fault, Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    Object[] ours =
        Arrays.stream(frames)
            .filter(frame -> frame.getClassName().startsWith("dev.bustle"))
            .limit(4)
            .toArray();
    if (!kinds.add(fault + thrown.getClass() + (ours.length == 0 ? "" : ours[0]))) {
      return false;
    }
    System.out.printf("FAULT %s: %s%n  %.400s%n", current.name.get(), fault, thrown);
    Arrays.stream(ours).forEach(frame -> System.out.println("    at " + frame));
    return true;
  }

  void exit() {
    System.exit(kinds.isEmpty() ? 0 : 1);
  }

  @SuppressWarnings("deprecation") // Its successor came with Java 19.
  private void endIfHung() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long seconds = TimeUnit.NANOSECONDS.toSeconds(threads.getThreadCpuTime(watched.getId()));
    if (!current.equals(lastSeen)) {
      lastSeen = current;
      firstSeenAt = seconds;
    } else if (seconds - firstSeenAt > HANG_SECONDS) {
      Throwable where = new Throwable();
      where.setStackTrace(watched.getStackTrace());
      add("it hangs", where);
      Runtime.getRuntime().halt(1);
    }
  }
}
