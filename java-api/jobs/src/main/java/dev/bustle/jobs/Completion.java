package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * One call of {@code complete()} or {@code isCompleted()}: a thread helping a handle's own graph.
 */
final class Completion {
  private final Scheduler scheduler;
  private final Runner runner;

  /** The handle's graph, each job after its dependencies. */
  private final List<Job> jobs;

  /** Every job before this index has finished. */
  private int head;

  private Completion(Job target, Runner runner, boolean withFinished) {
    this.runner = runner;
    scheduler = target.scheduler;
    jobs =
        target.dependencies.length == 0
            ? List.of(target)
            : scheduler.graph.ancestry(target, withFinished);
  }

  static void complete(Job target) {
    List<Failure> failures = List.of();
    if (!target.isReleased()) {
      Runner runner = Runner.current();
      Completion completion = new Completion(target, runner, true);
      Job caller = runner.job;
      if (caller == null) {
        completion.helpUntilFinished();
      } else if (!target.isFinished()) {
        NestedWait.run(runner, caller, target, completion::helpUntilFinished);
      }
      failures = completion.release();
    }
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
    Runner runner = Runner.current();
    Job caller = runner.job;
    if (caller != null) {
      NestedWait.deeper(runner, caller, new Completion(target, runner, false)::helpOnce);
    } else if (target.scheduler.threads == 1) {
      new Completion(target, runner, false).helpOnce();
    }
    return target.isFinished() || (target instanceof Join join && join.partsHaveFinished());
  }

  private void helpUntilFinished() {
    helpOnce();
    while (!allFinished()) {
      scheduler.waiters.await(() -> allFinished() || anyRunnable());
      helpOnce();
    }
  }

  /** One pass does all that is not running elsewhere, since dependencies come first. */
  private void helpOnce() {
    int finished = 0;
    for (int i = head; i < jobs.size(); i++) {
      Job job = jobs.get(i);
      if (job.isRunnable() && job.work(runner)) {
        finished++;
        Job next = scheduler.finish(job, runner);
        if (next != null && (i + 1 == jobs.size() || next != jobs.get(i + 1))) {
          scheduler.publish(next, runner);
        }
      }
    }
    scheduler.countFinished(finished);
  }

  private boolean allFinished() {
    while (head < jobs.size() && jobs.get(head).isFinished()) {
      head++;
    }
    return head == jobs.size();
  }

  private boolean anyRunnable() {
    for (int i = head; i < jobs.size(); i++) {
      if (jobs.get(i).isRunnable()) {
        return true;
      }
    }
    return false;
  }

  /** Hands back the graph's resources, and returns its failures. */
  private List<Failure> release() {
    List<Failure> failures = List.of();
    for (int i = 0; i < jobs.size(); i++) {
      Job job = jobs.get(i);
      job.release();
      if (job.failure != null) {
        if (failures.isEmpty()) {
          failures = new ArrayList<>();
        }
        failures.add(job.failure);
      }
    }
    return failures;
  }
}
