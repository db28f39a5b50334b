package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.jobs.Column;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.plugins.kernel.ColumnRun;
import dev.bustle.plugins.kernel.LoadedKernel;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Binds a kernel to columns, then schedules it, any number of times. The job reads and writes what
 * the kernel declared. Native columns are passed in place, and heap columns are copied a batch at a
 * time. It belongs to one thread.
 */
public final class KernelJob {
  private final Kernel kernel;
  private final JobSystem jobs;
  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, Number> parameters = new LinkedHashMap<>();
  private JobHandle after = JobHandle.NONE;

  KernelJob(Kernel kernel, JobSystem jobs) {
    this.kernel = kernel;
    this.jobs = jobs;
  }

  /** Binds a column by the kernel's name for it. A table must be a native column. */
  public KernelJob bind(String name, Column column) {
    columns.put(requireNonNull(name, "name"), requireNonNull(column, "column"));
    return this;
  }

  /** Sets a float or double parameter. */
  public KernelJob set(String name, double value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Sets a parameter of any type to a whole number. */
  public KernelJob set(String name, long value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Makes the next job that is scheduled wait for these. */
  public KernelJob after(JobHandle... handles) {
    after = JobHandle.combineDependencies(after, JobHandle.combineDependencies(handles));
    return this;
  }

  /** Schedules it over all rows, on one thread; see {@link #scheduleParallel}. */
  public JobHandle schedule() {
    return scheduleParallel(Integer.MAX_VALUE);
  }

  /**
   * Schedules it over all rows, in batches. A few thousand rows make a good batch.
   *
   * @throws IllegalArgumentException if a column or parameter is missing, unknown or of the wrong
   *     type, or if the columns differ in length
   * @throws JobSafetyException if it conflicts with a job that it does not depend on
   */
  public JobHandle scheduleParallel(int batchSize) {
    LoadedKernel loaded = kernel.loaded();
    ColumnRun run = new ColumnRun(loaded.code(), columns, parameters);
    JobHandle handle = run.schedule(jobs.job(loaded.signature().name()).after(after), batchSize);
    after = JobHandle.NONE;
    return loaded.track(handle);
  }
}
