package dev.bustle.jobs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Admits jobs to the graph, refusing those that could race, and walks it. Workers never take this
 * lock, and nothing here depends on whether a job has run, so a refusal follows from the order of
 * the calls alone.
 *
 * <p>A job's {@code order} counts up as jobs are admitted. Jobs with the same {@code line} form a
 * chain, each depending on the one before, which answers most questions without a search.
 */
final class JobGraph {
  private final ArrayDeque<Job> stack = new ArrayDeque<>();
  private long nextOrder;
  private long visit;
  private long admitted;
  private boolean closing;
  private volatile boolean closed;

  synchronized void add(Job job) {
    if (closing && (closed || !Scheduler.isInsideJobOf(job.scheduler))) {
      throw new IllegalStateException(
          "Job \"" + job.name + "\" was scheduled on a closed job system. Create another.");
    }
    Job previous = previousInLine(job);
    number(job, previous);
    for (Use use = job.uses; use != null; use = use.next()) {
      Job owner = conflictingOwner(job, use);
      // A thread that completed the owner meanwhile may have cut the path to it.
      if (owner != null && owner.ownsResources()) {
        throw Violations.conflict(job, use, owner);
      }
    }
    for (Use use = job.uses; use != null; use = use.next()) {
      use.resource().giveTo(job, use.access());
    }
    if (previous != null) {
      previous.endsLine = false;
    }
    admitted++;
  }

  synchronized void addJoin(Join join) {
    Job previous = previousInLine(join);
    number(join, previous);
    if (previous != null) {
      previous.endsLine = false;
    }
  }

  /** From now on, only running jobs may schedule more. */
  synchronized void startClosing() {
    closing = true;
  }

  synchronized boolean closeIfAllFinished(long finished) {
    if (finished == admitted) {
      closed = true;
    }
    return closed;
  }

  boolean isClosed() {
    return closed;
  }

  /**
   * Lists a job and its unreleased ancestors, each after its dependencies.
   *
   * @param withFinished false to leave out those that have finished
   */
  synchronized List<Job> ancestry(Job target, boolean withFinished) {
    long entered = ++visit;
    long listed = ++visit;
    List<Job> jobs = new ArrayList<>();
    ArrayDeque<Job> path = new ArrayDeque<>();
    path.push(target);
    for (Job job = target; job != null; job = path.peek()) {
      if (job.visit < entered) {
        job.visit = entered;
        Job[] dependencies = job.dependencies;
        for (int i = dependencies.length - 1; i >= 0; i--) {
          Job dependency = dependencies[i];
          boolean done = withFinished ? dependency.isReleased() : dependency.isFinished();
          if (!done && dependency.visit < entered) {
            path.push(dependency);
          }
        }
      } else if (path.pop().visit == entered) {
        job.visit = listed;
        jobs.add(job);
      }
    }
    return jobs;
  }

  private void number(Job job, @Nullable Job previous) {
    job.order = nextOrder++;
    job.line = previous == null ? job.order : previous.line;
  }

  private static @Nullable Job previousInLine(Job job) {
    Job oldest = null;
    for (Job dependency : job.dependencies) {
      if (dependency.endsLine && (oldest == null || dependency.line < oldest.line)) {
        oldest = dependency;
      }
    }
    return oldest;
  }

  private @Nullable Job conflictingOwner(Job job, Use use) {
    ResourceToken resource = use.resource();
    if (use.access() != Access.READ && resource.hasReaders()) {
      // Every reader depends on the writer, so the readers are all there is to check.
      return firstNotAncestor(job, resource.owningReaders());
    }
    Job writer = resource.owningWriter();
    return writer == null || dependsOnWriter(job, writer, resource) ? null : writer;
  }

  private boolean dependsOnWriter(Job job, Job writer, ResourceToken resource) {
    if (writer.scheduler != job.scheduler) {
      return false;
    }
    if (writer.line == job.line) {
      return true;
    }
    startSearch(job, writer.order);
    for (Job ancestor = stack.poll(); ancestor != null; ancestor = stack.poll()) {
      // A later job that uses the resource has passed this same check.
      if (ancestor.line == writer.line || ancestor.accessTo(resource) != null) {
        stack.clear();
        return true;
      }
      pushDependencies(ancestor, writer.order);
    }
    return false;
  }

  private @Nullable Job firstNotAncestor(Job job, List<Job> readers) {
    long earliest = job.order;
    for (Job reader : readers) {
      if (reader.scheduler != job.scheduler) {
        return reader;
      }
      if (reader.line != job.line) {
        earliest = Math.min(earliest, reader.order);
      }
    }
    startSearch(job, earliest);
    for (Job ancestor = stack.poll(); ancestor != null; ancestor = stack.poll()) {
      pushDependencies(ancestor, earliest);
    }
    for (Job reader : readers) {
      if (reader.line != job.line && reader.visit != visit && reader.ownsResources()) {
        return reader;
      }
    }
    return null;
  }

  private void startSearch(Job job, long earliest) {
    visit++;
    pushDependencies(job, earliest);
  }

  private void pushDependencies(Job job, long earliest) {
    for (Job dependency : job.dependencies) {
      if (dependency.order >= earliest && dependency.visit != visit) {
        dependency.visit = visit;
        stack.add(dependency);
      }
    }
  }
}
