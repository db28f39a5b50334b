package dev.bustle.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.Component;
import dev.bustle.entities.Query;
import dev.bustle.jobs.Column;
import dev.bustle.jobs.JobHandle;
import dev.bustle.plugins.kernel.BoundField;
import dev.bustle.plugins.kernel.ChunkRun;
import dev.bustle.plugins.kernel.LoadedKernel;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Binds a kernel to entities' fields, then schedules it as a query of their world, any number of
 * times. Each chunk is copied to the kernel and back. It belongs to the world's thread.
 */
public final class KernelQuery {
  private final Kernel kernel;
  private final Query<?> entities;
  private final Map<String, BoundField> fields = new LinkedHashMap<>();
  private final Map<String, Column> tables = new LinkedHashMap<>();
  private final Map<String, Number> parameters = new LinkedHashMap<>();

  KernelQuery(Kernel kernel, Query<?> entities) {
    this.kernel = kernel;
    this.entities = entities;
  }

  /**
   * Binds a column, by the kernel's name for it, to a field.
   *
   * @throws IllegalArgumentException if the component has no such field
   */
  public KernelQuery bind(String name, Class<? extends Component> component, String field) {
    fields.put(requireNonNull(name, "name"), BoundField.of(component, field));
    return this;
  }

  /** Binds a table to a native column. */
  public KernelQuery bind(String name, Column table) {
    tables.put(requireNonNull(name, "name"), requireNonNull(table, "table"));
    return this;
  }

  /** Sets a float or double parameter. */
  public KernelQuery set(String name, double value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Sets a parameter of any type to a whole number. */
  public KernelQuery set(String name, long value) {
    parameters.put(requireNonNull(name, "name"), value);
    return this;
  }

  /** Schedules it on one thread; see {@link #scheduleParallel}. */
  public JobHandle schedule() {
    return submit(/* parallel= */ false);
  }

  /**
   * Schedules it with the chunks shared among the threads.
   *
   * @throws IllegalArgumentException if a column or parameter is missing, unknown or of the wrong
   *     type
   */
  public JobHandle scheduleParallel() {
    return submit(/* parallel= */ true);
  }

  private JobHandle submit(boolean parallel) {
    LoadedKernel loaded = kernel.loaded();
    return loaded.track(
        new ChunkRun(loaded.code(), fields, tables, parameters).schedule(entities, parallel));
  }
}
