package dev.bustle.jobs;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Moves jobs along: from scheduled to runnable, and from run to finished. */
final class Scheduler {
  final int threads;
  final JobGraph graph = new JobGraph();
  final UnseenFailures failures = new UnseenFailures();
  final Waiters waiters = new Waiters();
  final WorkerPool pool;

  /** Null while the profiler is off. */
  volatile @Nullable Recorder recorder;

  private final AtomicLong finished = new AtomicLong();

  /** The job that created this system, if one did. No other job may close it. */
  private final @Nullable Job creator = Frame.currentJob();

  Scheduler(int threads) {
    this.threads = threads;
    pool = new WorkerPool(threads);
  }

  Job submit(Job job) {
    Job dependency = job.dependency;
    Use uses = job.uses;
    graph.add(job);
    if (dependency == null || dependency.addDependent(job) != null) {
      publish(job, Frame.currentLane(this));
    }
    Recorder recording = recorder;
    if (recording != null) {
      recording.addNode(job, uses, dependency == null ? Join.NO_PARTS : new Job[] {dependency});
    }
    return job;
  }

  /** Lets any thread take a job whose dependencies have finished. */
  void publish(Job job, int lane) {
    job.makeRunnable();
    pool.offer(job, lane);
    waiters.wakeAll();
  }

  /** Works on a job, then on each job that follows straight on from it. */
  void runChain(Job first, Frame frame) {
    if (first.work(frame)) {
      int count = 1;
      for (SingleJob job = finish(first, frame); job != null; job = finish(job, frame)) {
        job.run(frame);
        count++;
      }
      countFinished(count);
    }
    frame.job = null;
  }

  /**
   * Finishes a job whose work has ended, and unblocks its dependents.
   *
   * @return a dependent that no other thread can take, for the caller to run or publish; or null
   */
  @Nullable SingleJob finish(Job job, Frame frame) {
    SingleJob kept = null;
    // Joins nest to any depth, so they wait their turn in a list, linked through their own edge.
    Edge joins = null;
    for (Job source = job; source != null; ) {
      for (Edge edge = source.markFinished(); edge != null; ) {
        Edge next = edge.nextEdge;
        edge.nextEdge = null;
        Job unblocked = edge.satisfy(source);
        if (kept == null && unblocked instanceof SingleJob single) {
          kept = single;
        } else if (unblocked instanceof Join) {
          unblocked.nextEdge = joins;
          joins = unblocked;
        } else if (unblocked != null) {
          publish(unblocked, frame.lane);
        }
        edge = next;
      }
      source = (Job) joins;
      if (source != null) {
        joins = source.nextEdge;
        source.nextEdge = null;
      }
    }
    waiters.wakeAll();
    return kept;
  }

  /** Threads report in bulk, which keeps a shared counter off the path of each job. */
  void countFinished(int count) {
    if (count > 0) {
      finished.addAndGet(count);
      waiters.wakeAll();
    }
  }

  boolean isClosed() {
    return graph.isClosed();
  }

  void close() {
    Job caller = Frame.currentJob();
    if (caller != null && caller != creator) {
      throw new IllegalStateException(
          "Job \"%s\" closes a job system that it did not create, which may be waiting for it. Close it from outside."
              .formatted(caller.name));
    }
    while (!closeIfAllFinished()) {
      Job job = pool.poll(0);
      if (job != null) {
        try (Frame frame = Frame.open(this)) {
          runChain(job, frame);
        }
      } else {
        waiters.await(() -> pool.hasWork() || closeIfAllFinished());
      }
    }
    pool.stop();
    failures.throwIfAny();
  }

  private boolean closeIfAllFinished() {
    return graph.closeIfAllFinished(finished.get());
  }
}
