package dev.bustle.jobs;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A combination of handles. It has no work, and the thread that unblocks it finishes it. */
final class Join extends Job {
  static final String NULL_HANDLE = "A handle is null. Pass JobHandle.NONE for no job.";
  static final Job[] NO_PARTS = {};

  /** Dropped when the join finishes. */
  Job[] parts;

  private int unfinishedParts;

  private final class PartEdge extends Edge {
    @Override
    @Nullable Job satisfy(Job part) {
      return Join.this.satisfy(part);
    }
  }

  private Join(Job[] parts) {
    super(parts[0].scheduler, "combined", null, null);
    this.parts = parts;
    unfinishedParts = parts.length;
  }

  static JobHandle of(JobHandle... handles) {
    Job[] parts = new Job[handles.length];
    int count = 0;
    for (JobHandle handle : handles) {
      if (Objects.requireNonNull(handle, NULL_HANDLE) instanceof Job job && !job.isSpent()) {
        parts[count++] = job;
        if (job.scheduler != parts[0].scheduler) {
          throw new IllegalArgumentException(
              "Jobs \"%s\" and \"%s\" belong to different job systems. Complete one of them first."
                  .formatted(parts[0].name, job.name));
        }
      }
    }
    if (count < 2) {
      return count == 0 ? JobHandle.NONE : parts[0];
    }
    Join join = new Join(count == parts.length ? parts : Arrays.copyOf(parts, count));
    join.scheduler.graph.addJoin(join);
    Job[] joined = join.parts;
    for (Job part : joined) {
      if (part.addDependent(join.new PartEdge()) != null) {
        join.markFinished();
      }
    }
    Recorder recorder = join.scheduler.recorder;
    if (recorder != null) {
      recorder.addNode(join, null, joined);
    }
    return join;
  }

  @Override
  synchronized @Nullable Job satisfy(Job part) {
    if (part.failure != null && (failure == null || part.failure.order() < failure.order())) {
      failure = part.failure;
    }
    return --unfinishedParts == 0 ? this : null;
  }

  @Override
  @Nullable Edge markFinished() {
    Edge waiting = super.markFinished();
    parts = NO_PARTS;
    return waiting;
  }

  @Override
  boolean work(Frame frame) {
    return false;
  }

  /** True a moment before the join is marked, while its last part's thread is on its way here. */
  boolean partsHaveFinished() {
    for (Job part : parts) {
      if (!part.isFinished() && !(part instanceof Join)) {
        return false;
      }
    }
    return scheduler.graph.unfinished(this).isEmpty();
  }
}
