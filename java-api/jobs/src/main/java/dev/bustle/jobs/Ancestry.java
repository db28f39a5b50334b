package dev.bustle.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks from a job to all that it depends on, without recursion. Needs the graph's lock. */
final class Ancestry {
  private static final Comparator<Job> BY_ORDER = (a, b) -> Long.compare(a.order, b.order);

  private final ArrayDeque<Job> open = new ArrayDeque<>();
  private long walk;

  /** Tells whether {@code job} is the unreleased {@code ancestor}, or depends on it. */
  boolean leadsTo(Job job, Job ancestor) {
    if (job.line == ancestor.line) {
      return job.order >= ancestor.order;
    }
    return mark(job, ancestor.order, ancestor);
  }

  /** Marks a job and its unreleased ancestors from {@code earliest} on, for {@link #isMarked}. */
  void mark(Job job, long earliest) {
    mark(job, earliest, null);
  }

  boolean isMarked(Job job) {
    return job.order <= reached(job.line);
  }

  private boolean mark(Job start, long earliest, @Nullable Job goal) {
    walk++;
    for (Job job = start; job != null; job = open.poll()) {
      long floor = Math.max(earliest - 1, job.line.released);
      floor = Math.max(floor, advanceTo(job));
      for (Line.Merge at = job.lastMerge; at != null && at.order > floor; at = at.previous) {
        Collections.addAll(open, at.parts);
      }
      if (goal != null && isMarked(goal)) {
        open.clear();
        return true;
      }
    }
    return false;
  }

  /** Lists what of a job and its ancestors is left to run, in the order that it was scheduled. */
  List<Job> unfinished(Job target) {
    walk++;
    List<Job> jobs = new ArrayList<>();
    int stretches = 0;
    for (Job top = target; top != null; top = open.poll()) {
      long floor = advanceTo(top);
      int before = jobs.size();
      for (Job job = top; job != null && !job.isFinished(); job = job.dependency) {
        if (job.line != top.line) {
          open.add(job);
          break;
        } else if (job.order <= floor) {
          break;
        } else if (job instanceof Join join) {
          Collections.addAll(open, join.parts);
        } else {
          jobs.add(job);
        }
      }
      stretches += jobs.size() > before ? 1 : 0;
    }
    Collections.reverse(jobs);
    if (stretches > 1) {
      jobs.sort(BY_ORDER);
    }
    return jobs;
  }

  /** Releases a finished job and its ancestors, and returns the failures among them. */
  List<Failure> release(Job target) {
    // A failure anywhere reaches the target, and displaces another only at a merge.
    List<Failure> failures = target.failure == null ? List.of() : new ArrayList<>();
    for (Job job = target; job != null; job = open.poll()) {
      if (job.failure != null) {
        failures.add(job.failure);
      }
      if (!job.isReleased()) {
        job.line.released = job.order;
        for (Line.Merge at = job.lastMerge; at != null; ) {
          Collections.addAll(open, at.parts);
          Line.Merge previous = at.previous;
          at.parts = Join.NO_PARTS;
          at.previous = null;
          at = previous;
        }
      }
    }
    return failures;
  }

  /** Notes that this walk has met a job, and returns how far along its line it had come before. */
  private long advanceTo(Job job) {
    long before = reached(job.line);
    job.line.walk = walk;
    job.line.reached = Math.max(before, job.order);
    return before;
  }

  private long reached(Line line) {
    return line.walk == walk ? line.reached : Line.NOWHERE;
  }
}
