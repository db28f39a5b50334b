package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.Query;
import dev.bustle.jobs.JobSystem;
import dev.bustle.plugins.kernel.LoadedKernel;
import java.util.function.Function;

/**
 * A plugin's kernel, by name: each schedule call takes the version that is loaded then. Any thread
 * may use it.
 *
 * <pre>{@code
 * kernel.job(jobs).bind("x", x).bind("v", v).set("dt", dt).scheduleParallel(4096).complete();
 * kernel.over(world.query().without(Frozen.class))
 *     .bind("x", Position.class, "x").bind("v", Velocity.class, "x").scheduleParallel();
 * }</pre>
 */
public final class Kernel {
  private final String name;
  private final Function<String, LoadedKernel> lookup;

  Kernel(String name, Function<String, LoadedKernel> lookup) {
    this.name = requireNonNull(name, "name");
    this.lookup = lookup;
  }

  /** Returns its name, columns and parameters. */
  public KernelSignature signature() {
    return loaded().signature();
  }

  /** Returns the instruction set of the build that runs, or {@code none} for the twin. */
  public String isa() {
    return loaded().code().isa();
  }

  /** Starts a job over columns. */
  public KernelJob job(JobSystem jobs) {
    return new KernelJob(this, requireNonNull(jobs, "jobs"));
  }

  /** Starts a job over the entities that a query picks and that have the bound components. */
  public KernelQuery over(Query<?> entities) {
    return new KernelQuery(this, requireNonNull(entities, "entities"));
  }

  LoadedKernel loaded() {
    return lookup.apply(name);
  }
}
