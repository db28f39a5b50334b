package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One call of {@code complete()} or {@code isCompleted()}: a thread helping a handle's own graph.
 */
final class Completion {
  private final Job target;
  private final Scheduler scheduler;
  private final Frame frame;

  /** What of the handle's graph had not finished, each job after its dependencies. */
  private final List<Job> jobs;

  /** Every job before this index has finished. */
  private int head;

  private Completion(Job target, Frame frame) {
    this.target = target;
    this.frame = frame;
    scheduler = target.scheduler;
    jobs = target.isRunnable() ? List.of(target) : scheduler.graph.unfinished(target);
  }

  static void complete(Job target) {
    if (!target.isFinished()) {
      try (Frame frame = Frame.open(target.scheduler)) {
        Completion completion = new Completion(target, frame);
        Job caller = frame.caller();
        if (caller == null) {
          completion.helpUntilFinished();
        } else {
          NestedWait.run(caller, target, completion::helpUntilFinished);
        }
      }
    }
    List<Failure> failures = target.scheduler.graph.release(target);
    if (target.failure != null) {
      throw target.scheduler.failures.report(target.failure, failures);
    }
  }

  /** Completes the handles of each job system as one graph, so that the caller helps with all. */
  static void completeAll(JobHandle[] handles) {
    Map<Scheduler, List<JobHandle>> bySystem = new LinkedHashMap<>();
    for (JobHandle handle : handles) {
      if (Objects.requireNonNull(handle, Join.NULL_HANDLE) instanceof Job job) {
        bySystem.computeIfAbsent(job.scheduler, system -> new ArrayList<>()).add(job);
      }
    }
    JobFailedException first = null;
    for (List<JobHandle> group : bySystem.values()) {
      try {
        Join.of(group.toArray(JobHandle[]::new)).complete();
      } catch (JobFailedException failure) {
        if (first == null) {
          first = failure;
        } else {
          first.addSuppressed(failure);
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }

  /** Tells whether a job that is not marked as finished has finished after all. */
  static boolean poll(Job target) {
    if (target.scheduler.threads == 1 || Frame.currentJob() != null) {
      try (Frame frame = Frame.open(target.scheduler)) {
        new Completion(target, frame).helpOnce();
      }
    }
    return target.isFinished() || (target instanceof Join join && join.partsHaveFinished());
  }

  private void helpUntilFinished() {
    helpOnce();
    while (!target.isFinished()) {
      scheduler.waiters.await(() -> target.isFinished() || anyRunnable());
      helpOnce();
    }
  }

  /** One pass does all that is not running elsewhere, since dependencies come first. */
  private void helpOnce() {
    int finished = 0;
    SingleJob kept = null;
    for (int i = head; i < jobs.size(); i++) {
      Job job = jobs.get(i);
      if (kept != null) {
        kept.run(frame);
      } else if (!job.isRunnable() || !job.work(frame)) {
        continue;
      }
      finished++;
      kept = scheduler.finish(job, frame);
      if (kept != null && (i + 1 == jobs.size() || kept != jobs.get(i + 1))) {
        scheduler.publish(kept, frame.lane);
        kept = null;
      }
    }
    scheduler.countFinished(finished);
  }

  private boolean anyRunnable() {
    while (head < jobs.size() && jobs.get(head).isFinished()) {
      head++;
    }
    for (int i = head; i < jobs.size(); i++) {
      if (jobs.get(i).isRunnable()) {
        return true;
      }
    }
    return false;
  }
}
