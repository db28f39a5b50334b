package dev.bustle.jobs;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A combination of handles. It has no work, and the thread that unblocks it finishes it. */
final class Join extends Job {
  static final String NULL_HANDLE = "A handle is null. Pass JobHandle.NONE for no job.";

/** Joins nest to any depth, so they are finished from a list rather than by recursion. */
  @Nullable Join nextToFinish;

  private Join(Job[] parts) {
    super(parts[0].scheduler, "combined", null, parts);
  }

  static JobHandle of(JobHandle... handles) {
    Job[] parts = new Job[handles.length];
    int count = 0;
    for (JobHandle handle : handles) {
      Objects.requireNonNull(handle, NULL_HANDLE);
      if (handle instanceof Job job && !job.isSpent()) {
        parts[count++] = job;
        if (job.scheduler != parts[0].scheduler) {
          throw new IllegalArgumentException(
              "Jobs \"%s\" and \"%s\" belong to different job systems. Complete each on its own."
                  .formatted(parts[0].name, job.name));
        }
      }
    }
    if (count < 2) {
      return count == 0 ? JobHandle.NONE : parts[0];
    }
    Join join = new Join(count == parts.length ? parts : Arrays.copyOf(parts, count));
    join.scheduler.graph.addJoin(join);
    if (join.link()) {
      join.take();
      join.markFinished();
    }
    return join;
  }

  /** True a moment before the join is marked, while its last part's thread is on its way here. */
  boolean partsHaveFinished() {
    for (Job part : dependencies) {
      if (!part.isFinished() && !(part instanceof Join)) {
        return false;
      }
    }
    return scheduler.graph.ancestry(this, false).stream().allMatch(job -> job instanceof Join);
  }

  @Override
  boolean work(Runner runner) {
    return false;
  }
}
