package dev.bustle.jobs;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checked mode. Its switch is a constant, so that the JIT compiler removes checks that are off. */
final class Checks {
  static final boolean ON =
      Boolean.parseBoolean(
          System.getProperty(
              "bustle.checks", String.valueOf(Checks.class.desiredAssertionStatus())));

  private static final Set<String> OWN_FRAMES =
      Set.of(
          Checks.class.getName(),
          Job.class.getName(),
          SingleJob.class.getName(),
          ParallelJob.class.getName(),
          JobBuilder.class.getName());

  private Checks() {}

  /** Returns the line that is scheduling a job, or null when checks are off. */
  static @Nullable StackTraceElement callSite() {
    if (!ON) {
      return null;
    }
    return StackWalker.getInstance()
        .walk(frames -> frames.filter(f -> !isOwn(f.getClassName())).findFirst())
        .map(StackWalker.StackFrame::toStackTraceElement)
        .orElse(null);
  }

  /** An entity query schedules for its caller, whose line is the one to show. */
  private static boolean isOwn(String className) {
    return OWN_FRAMES.contains(className)
        || className.equals("dev.bustle.entities.Pass")
        || className.startsWith("dev.bustle.entities.Query");
  }
}
