package dev.bustle.jobs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Says what a job waits for and what it touches, then schedules it. Each call adds to what was said
 * before. A builder belongs to one thread.
 */
public final class JobBuilder {
  private final Scheduler scheduler;
  private final String name;
  private JobHandle dependency = JobHandle.NONE;
  private @Nullable Use uses;

  JobBuilder(Scheduler scheduler, String name) {
    this.scheduler = scheduler;
    this.name = name;
  }

  /** Starts the job only once this handle's jobs have finished. */
  public JobBuilder after(JobHandle handle) {
    Objects.requireNonNull(handle, Join.NULL_HANDLE);
    dependency = dependency instanceof Job ? Join.of(dependency, handle) : handle;
    return this;
  }

  /** Starts the job only once all these handles' jobs have finished. */
  public JobBuilder after(JobHandle... handles) {
    return after(Join.of(handles));
  }

  /** Declares resources that the job reads. Any number of jobs may read one at the same time. */
  public JobBuilder reads(Resource... resources) {
    return declare(resources, Access.READ);
  }

  /**
   * Declares resources that the job writes, and may read. A batch of a parallel job writes a column
   * only inside its own range.
   */
  public JobBuilder writes(Resource... resources) {
    return declare(resources, Access.WRITE);
  }

  /**
   * Like {@link #writes}, but a batch may write at any index. The job itself must keep two batches
   * from touching the same element.
   */
  public JobBuilder writesAnywhere(Resource... resources) {
    return declare(resources, Access.WRITE_ANYWHERE);
  }

  /**
   * Schedules a job that runs once, on one thread.
   *
   * @throws JobSafetyException if it conflicts with a job that it does not depend on
   * @throws IllegalStateException if the job system is closed
   */
  public JobHandle schedule(Runnable body) {
    Objects.requireNonNull(body, "body");
    return scheduler.submit(new SingleJob(scheduler, name, uses, pendingDependency(), body));
  }

  /**
   * Schedules a loop over 0 to {@code length}, in batches that run in parallel. The batches are the
   * same on any number of threads: each starts at a multiple of {@code batchSize}.
   *
   * @param length the number of items, 0 or more
   * @param batchSize items per batch, 1 or more; aim at a few microseconds of work or more
   * @throws JobSafetyException if it conflicts with a job that it does not depend on
   * @throws IllegalStateException if the job system is closed
   */
  public JobHandle scheduleParallel(int length, int batchSize, RangeJob body) {
    Objects.requireNonNull(body, "body");
    if (length < 0 || batchSize < 1) {
      throw new IllegalArgumentException(
          "Job \"%s\" has a length of %s and a batch size of %s. Give a length of 0 or more, and a batch size of 1 or more."
              .formatted(name, length, batchSize));
    }
    return scheduler.submit(
        new ParallelJob(scheduler, name, uses, pendingDependency(), length, batchSize, body));
  }

  /**
   * Schedules a loop over a list or queue, whose size is taken when the job's dependencies have
   * finished. The job reads it without declaring so.
   *
   * @param batchSize items per batch, 1 or more
   * @throws JobSafetyException if it conflicts with a job that it does not depend on
   * @throws IllegalStateException if the job system is closed
   */
  public JobHandle scheduleParallel(Sequence items, int batchSize, RangeJob body) {
    Objects.requireNonNull(body, "body");
    if (batchSize < 1) {
      throw new IllegalArgumentException(
          "Job \"%s\" has a batch size of %s. Give 1 or more.".formatted(name, batchSize));
    }
    Use withItems = Objects.requireNonNull(items, "items").token().use(Access.READ, uses);
    ParallelJob job =
        new ParallelJob(
            scheduler, name, withItems, pendingDependency(), Column.MAX_SIZE, batchSize, body);
    job.takeLengthFrom(items);
    return scheduler.submit(job);
  }

  private JobBuilder declare(Resource[] resources, Access access) {
    for (Resource resource : resources) {
      if (resource == null) {
        throw new NullPointerException("Job \"" + name + "\" declares a resource that is null.");
      }
      uses = resource.token().use(access, uses);
    }
    return this;
  }

  private @Nullable Job pendingDependency() {
    if (!(dependency instanceof Job job) || job.isSpent()) {
      return null;
    }
    if (job.scheduler != scheduler) {
      throw new IllegalArgumentException(
          "Job \"%s\" depends on \"%s\" of another job system. Complete that handle first."
              .formatted(name, job.name));
    }
    return job;
  }
}
