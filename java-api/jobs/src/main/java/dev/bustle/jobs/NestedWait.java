package dev.bustle.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Guards a job that waits for other jobs against deadlock. */
final class NestedWait {

  private NestedWait() {}

  static void run(Job caller, Job target, Runnable wait) {
    // The wait is announced before the search, so of two that close a cycle, one sees the other.
    announce(caller, target, true);
    try {
      if (waitsFor(target, caller)) {
        throw new IllegalStateException(
            "Job \"%1$s\" completes \"%2$s\", which cannot finish before \"%1$s\" does. Complete it outside the job, or order the two with after(...).%3$s"
                .formatted(caller.name, target.name, caller.whereScheduled()));
      }
      wait.run();
    } finally {
      announce(caller, target, false);
    }
  }

  private static void announce(Job caller, Job target, boolean waiting) {
    synchronized (caller) {
      List<Job> before = caller.awaited;
      List<Job> after = before == null ? new ArrayList<>() : new ArrayList<>(before);
      if (waiting) {
        after.add(target);
      } else {
        after.remove(target);
      }
      caller.awaited = after;
    }
  }

  private static boolean waitsFor(Job start, Job goal) {
    Set<Job> seen = new HashSet<>();
    ArrayDeque<Job> open = new ArrayDeque<>();
    for (Job job = start; job != null; job = open.poll()) {
      if (job == goal) {
        return true;
      }
      if (!job.isFinished() && seen.add(job)) {
        Job dependency = job.dependency;
        if (job instanceof Join join) {
          Collections.addAll(open, join.parts);
        } else if (dependency != null) {
          open.add(dependency);
        }
        List<Job> awaited = job.awaited;
        if (awaited != null) {
          open.addAll(awaited);
        }
      }
    }
    return false;
  }
}
