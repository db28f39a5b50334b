package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.store.ComponentType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A system's place in a world. Use it on the world's thread. */
public sealed class SystemHandle permits SystemGroup {
  final Systems systems;
  final Set<String> before = new LinkedHashSet<>();
  final Set<String> after = new LinkedHashSet<>();
  final AtomicLong jobNanos = new AtomicLong();
  final @Nullable SystemGroup group;
  long callerNanos;
  boolean removed;

  private final String name;
  private final Set<String> watched = new TreeSet<>();
  private final List<Query<?>> required = new ArrayList<>();
  private @Nullable EntitySystem system;
  private boolean enabled = true;
  private boolean started;
  private @Nullable Consumer<Throwable> onFailure;
  private @Nullable Failure failure;

  private record Failure(Throwable thrown, long job, int batch) {}

  SystemHandle(
      Systems systems, @Nullable SystemGroup group, String name, @Nullable EntitySystem system) {
    this.systems = systems;
    this.group = group;
    this.name = name;
    this.system = system;
  }

  /** Returns the name, which is unique in the world. */
  public final String name() {
    return name;
  }

  /**
   * Runs before these systems or groups of the same group, which may be added later.
   *
   * @throws IllegalArgumentException if that makes a cycle, which the message names
   */
  public SystemHandle before(String... names) {
    constrain(before, names);
    return this;
  }

  /** Runs after these; see {@link #before}. Otherwise systems run in the order they were added. */
  public SystemHandle after(String... names) {
    constrain(after, names);
    return this;
  }

  /**
   * Keeps {@link Tick#added} and {@link Tick#removed} for these. Those who have one count as added.
   */
  public final SystemHandle watches(Class<?>... types) {
    requirePresent();
    for (Class<?> declared : types) {
      ComponentType type = systems.world.registry.type(declared);
      watched.add(type.name());
      systems.progress(name).watch(type);
    }
    return this;
  }

  /**
   * Keeps this system's failures from stopping an update. If it or one of its queries throws, the
   * system is switched off, that job's commands are dropped, and the handler is told on the world's
   * thread.
   */
  public final SystemHandle onFailure(Consumer<Throwable> handler) {
    requirePresent();
    onFailure = requireNonNull(handler, "handler");
    return this;
  }

  /**
   * Runs only while this query picks an entity, and so does each that was required before. It is
   * asked just before the system's turn. A system that is passed over is not stopped, and what it
   * watches waits for its next run. A fixed-step group that is passed over gains no time.
   */
  public final SystemHandle requires(Query<?> query) {
    requirePresent();
    requireNonNull(query, "query").requireOf(systems.world);
    required.add(query);
    return this;
  }

  /** Tells whether it is switched on, as it is at first. */
  public final boolean isEnabled() {
    return enabled && !removed;
  }

  /** Switches it on or off. Snapshots do not record this. */
  public final void setEnabled(boolean on) {
    requirePresent();
    enabled = on;
    if (!on) {
      stop();
    }
  }

  /**
   * Completes the world's jobs, then stops, destroys and forgets it. A second call does nothing.
   */
  public final void remove() {
    if (!removed) {
      systems.world.gate.beforeChange("remove a system");
      try {
        stop();
      } finally {
        destroy();
      }
    }
  }

  final boolean hasWork() {
    for (Query<?> query : required) {
      if (query.count() == 0) {
        return false;
      }
    }
    return true;
  }

  void run(Tick.Step step) {
    EntitySystem body = requireNonNull(system);
    SystemProgress progress = systems.progress(name);
    long start = System.nanoTime();
    systems.enter(this, progress);
    try (var unused = systems.world.jobs().profiler().span(name)) {
      if (!started) {
        started = true;
        body.start(systems.world);
      }
      body.update(new Tick(systems.world, step, progress.takeSeen(watched)));
    } catch (RuntimeException | Error e) {
      if (!contains(e, Long.MAX_VALUE, 0)) {
        throw e;
      }
    } finally {
      systems.leave();
      callerNanos += System.nanoTime() - start;
    }
  }

  void stop() {
    if (started && system != null) {
      systems.world.gate.beforeChange("stop a system");
      started = false;
      system.stop(systems.world);
    }
  }

  void destroy() {
    EntitySystem old = system;
    forget();
    if (old != null) {
      old.destroy(systems.world);
    }
  }

  final void forget() {
    removed = true;
    system = null;
    required.clear();
    onFailure = null;
    failure = null;
    systems.forget(this);
  }

  /** Keeps the first of a system's failures, if it has a handler. Jobs call this. */
  final synchronized boolean contains(Throwable thrown, long job, int batch) {
    if (onFailure != null
        && (failure == null
            || job < failure.job
            || (job == failure.job && batch < failure.batch))) {
      failure = new Failure(thrown, job, batch);
    }
    return onFailure != null;
  }

  final void reportFailure() {
    Failure first = failure;
    Consumer<Throwable> handler = onFailure;
    if (first != null && handler != null) {
      failure = null;
      try {
        setEnabled(false);
      } catch (RuntimeException e) {
        first.thrown.addSuppressed(e);
      }
      handler.accept(first.thrown);
    }
  }

  final void requirePresent() {
    systems.world.gate.requireCaller("change a system");
    if (removed) {
      throw new IllegalStateException("System \"" + name + "\" has been removed. Add it again.");
    }
  }

  private void constrain(Set<String> constraints, String[] names) {
    requirePresent();
    systems.orderChanged();
    List<String> fresh = List.of(names).stream().filter(constraints::add).toList();
    requireNonNull(group).sortOrUndo(() -> fresh.forEach(constraints::remove));
  }
}
