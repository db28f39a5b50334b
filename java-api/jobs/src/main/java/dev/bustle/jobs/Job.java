package dev.bustle.jobs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node of the job graph, and its own handle.
 *
 * <p>A job is blocked, then runnable, then taken, then finished. It is released, and gives up its
 * resources, once somebody has completed it. Its dependencies are always released before it is.
 */
abstract sealed class Job implements JobHandle permits SingleJob, ParallelJob, Join {
  static final Job[] NO_JOBS = {};

  private static final int TAKEN = -1;
  private static final Edge FINISHED = new Edge(null);
  private static final VarHandle BLOCKERS = field("blockers", int.class);
  private static final VarHandle DEPENDENTS = field("dependents", Edge.class);
  private static final VarHandle RELEASED = field("released", boolean.class);

  final Scheduler scheduler;
  final String name;
  

  // Dropped on release, so that a kept handle does not keep history or a plugin's classes alive.
  @Nullable Use uses;
  Job[] dependencies;
  private StackWalker.@Nullable StackFrame callSite;

  // Guarded by the JobGraph, which explains them.
  long order;
  long line;
  boolean endsLine = true;
  long visit;

  /** The handles that this job's body is completing right now; see {@link NestedWait}. */
  volatile @Nullable List<Job> awaited;

  /** Its own failure or a dependency's. Settled before the job finishes. */
  @Nullable Failure failure;

  /** The number of unfinished dependencies, or TAKEN when no work is left to start. */
  private volatile int blockers;

  @SuppressWarnings("unused") // Written through its VarHandle.
  private volatile @Nullable Edge dependents;

  @SuppressWarnings("unused") // Written through its VarHandle.
  private volatile boolean released;

  /** One link in the list of jobs that wait for a job. */
  static final class Edge {
    final @Nullable Job dependent;
    @Nullable Edge next;

    Edge(@Nullable Job dependent) {
      this.dependent = dependent;
    }
  }

  Job(Scheduler scheduler, String name, @Nullable Use uses, Job[] dependencies) {
    this.scheduler = scheduler;
    this.name = name;
    this.uses = uses;
    this.dependencies = dependencies;
    callSite = this instanceof Join ? null : Checks.callSite();
    BLOCKERS.set(this, dependencies.length);
  }

  /** Does what work of a runnable job is left to take. Returns true to the thread that ends it. */
  abstract boolean work(Runner runner);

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

  /** Starts to wait for the dependencies. Returns true if they had all finished already. */
  final boolean link() {
    Job[] all = dependencies;
    boolean ready = all.length == 0;
    for (Job dependency : all) {
      if (!dependency.addDependent(this)) {
        ready = unblock(dependency);
      }
    }
    return ready;
  }

  private boolean addDependent(Job job) {
    Edge edge = new Edge(job);
    do {
      edge.next = dependents;
      if (edge.next == FINISHED) {
        return false;
      }
    } while (!DEPENDENTS.compareAndSet(this, edge.next, edge));
    return true;
  }

  /** Notes that a dependency has finished. Returns true if it was the last. */
  final boolean unblock(Job dependency) {
    if (dependency.failure != null) {
      inherit(dependency.failure);
    }
    return (int) BLOCKERS.getAndAdd(this, -1) == 1;
  }

  private synchronized void inherit(Failure other) {
    if (failure == null || other.order() < failure.order()) {
      failure = other;
    }
  }

  final boolean isRunnable() {
    return blockers == 0;
  }

  /** Ends the runnable state. Returns true to one caller only. */
  final boolean take() {
    return BLOCKERS.compareAndSet(this, 0, TAKEN);
  }

  /** Marks the job as finished, and returns the jobs that waited for it. */
  final @Nullable Edge markFinished() {
    return (Edge) DEPENDENTS.getAndSet(this, FINISHED);
  }

  final boolean isFinished() {
    return dependents == FINISHED;
  }

  final void release() {
    RELEASED.setRelease(this, true);
    VarHandle.storeStoreFence();
    uses = null;
    callSite = null;
    dependencies = NO_JOBS;
  }

  final boolean isReleased() {
    return released;
  }

  final boolean ownsResources() {
    return !released && !scheduler.isClosed();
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
    StackWalker.StackFrame site = callSite;
    return site == null ? "" : "\n  \"" + name + "\" was scheduled at " + site;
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
