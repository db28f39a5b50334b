package dev.bustle.jobs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the job graph, and its own handle. It has at most one dependency, unless it is a {@link
 * Join}.
 *
 * <p>A job is blocked, then runnable, then taken, then finished. It is released, and gives up its
 * resources, once somebody has completed it or a dependent.
 */
abstract sealed class Job extends Edge implements JobHandle permits SingleJob, ParallelJob, Join {
  private static final VarHandle RUNNABLE = field("runnable", boolean.class);
  private static final VarHandle DEPENDENTS = field("dependents", Edge.class);
  private static final Edge FINISHED =
      new Edge() {
        @Override
        @Nullable Job satisfy(Job dependency) {
          return null;
        }
      };

  final Scheduler scheduler;
  final String name;
  private final @Nullable StackTraceElement callSite;

  // Dropped when the job finishes, so that a kept handle does not keep all history alive.
  @Nullable Use uses;
  @Nullable Job dependency;

  /** Counts up as jobs are scheduled. Set, with the next two, by {@link Line#append}. */
  long order;

  @SuppressWarnings("NullAway.Init")
  Line line;

  Line.@Nullable Merge lastMerge;

  /** The handles that this job's body is completing right now; see {@link NestedWait}. */
  volatile @Nullable List<Job> awaited;

  /** Its own failure or a dependency's. Settled before the job finishes. */
  @Nullable Failure failure;

  @SuppressWarnings("unused") // Written through its VarHandle.
  private volatile boolean runnable;

  @SuppressWarnings("unused") // Written through its VarHandle.
  private volatile @Nullable Edge dependents;

  Job(Scheduler scheduler, String name, @Nullable Use uses, @Nullable Job dependency) {
    this.scheduler = scheduler;
    this.name = name;
    this.uses = uses;
    this.dependency = dependency;
    callSite = this instanceof Join ? null : Checks.callSite();
  }

  /** Does what work of a runnable job is left to take. Returns true to the thread that ends it. */
  abstract boolean work(Frame frame);

  /** Returns how many threads could work on this job at once. */
  int width() {
    return 1;
  }

  @Override
  public final void complete() {
    Completion.complete(this);
  }

  @Override
  public final boolean isCompleted() {
    return isFinished() || Completion.poll(this);
  }

  @Override
  @Nullable Job satisfy(Job finished) {
    failure = finished.failure;
    return this;
  }

  /**
   * Makes an edge wait for this job. If that is over already, satisfies it and returns as it does.
   */
  final @Nullable Job addDependent(Edge edge) {
    Edge first;
    do {
      first = dependents;
      if (first == FINISHED) {
        return edge.satisfy(this);
      }
      edge.nextEdge = first;
    } while (!DEPENDENTS.compareAndSet(this, first, edge));
    return null;
  }

  final void makeRunnable() {
    RUNNABLE.setRelease(this, true);
  }

  final boolean isRunnable() {
    return runnable;
  }

  /** Ends the runnable state. Returns true to one caller only. */
  final boolean take() {
    return runnable && RUNNABLE.compareAndSet(this, true, false);
  }

  /** Marks the job as finished, and returns the list of what waited for it. */
  @Nullable Edge markFinished() {
    Edge waiting = (Edge) DEPENDENTS.getAndSet(this, FINISHED);
    uses = null;
    dependency = null;
    return waiting;
  }

  final boolean isFinished() {
    return dependents == FINISHED;
  }

  final boolean isReleased() {
    return order <= line.released;
  }

  final boolean ownsResources() {
    return !isReleased() && !scheduler.isClosed();
  }

  /** Tells whether depending on this job no longer has any effect. */
  final boolean isSpent() {
    return !ownsResources() && failure == null;
  }

  /** Returns the most that this job declared for a resource, or null if it declared nothing. */
  final @Nullable Access accessTo(ResourceToken resource) {
    Access most = null;
    for (Use use = uses; use != null; use = use.next()) {
      if (use.resource() == resource && (most == null || use.access().compareTo(most) > 0)) {
        most = use.access();
      }
    }
    return most;
  }

  /** Returns a line to end a message with, which is empty when checks are off. */
  final String whereScheduled() {
    return callSite == null ? "" : "\n  \"" + name + "\" was scheduled at " + callSite;
  }

  @Override
  public final String toString() {
    return "JobHandle \"" + name + "\"";
  }

  private static VarHandle field(String name, Class<?> type) {
    try {
      return MethodHandles.lookup().findVarHandle(Job.class, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
