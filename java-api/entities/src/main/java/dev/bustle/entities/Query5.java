package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import org.jspecify.annotations.Nullable;

/** A {@link Query} whose lambda takes five arguments. */
public final class Query5<
        A extends @Nullable Object,
        B extends @Nullable Object,
        C extends @Nullable Object,
        D extends @Nullable Object,
        E extends @Nullable Object>
    extends Query<Query5<A, B, C, D, E>> {
  /** What runs for each entity. Its views last until it returns. */
  @FunctionalInterface
  public interface Body<
      A extends @Nullable Object,
      B extends @Nullable Object,
      C extends @Nullable Object,
      D extends @Nullable Object,
      E extends @Nullable Object> {
    /** Visits one entity. */
    void accept(A a, B b, C c, D d, E e);
  }

  Query5(Spec spec) {
    super(spec, Query5::new);
  }

  /** Runs on the caller, once the jobs that conflict have completed. */
  public void forEach(Body<A, B, C, D, E> body) {
    Pass.run(spec, Loop.over(body));
  }

  /** Runs as one job, after the jobs that conflict. */
  public JobHandle schedule(Body<A, B, C, D, E> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public JobHandle scheduleParallel(Body<A, B, C, D, E> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ true);
  }

  @Override
  public <T> Query6<A, B, C, D, E, T> read(Class<T> type) {
    return new Query6<>(spec.plus(Role.READ, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, T> write(Class<T> type) {
    return new Query6<>(spec.plus(Role.WRITE, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, @Nullable T> optional(Class<T> type) {
    return new Query6<>(spec.plus(Role.OPTIONAL, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, @Nullable T> writeOptional(Class<T> type) {
    return new Query6<>(spec.plus(Role.WRITE_OPTIONAL, type));
  }

  @Override
  public <T extends BufferElement> Query6<A, B, C, D, E, DynamicBuffer<T>> readBuffer(
      Class<T> type) {
    return new Query6<>(spec.plus(Role.READ_BUFFER, type));
  }

  @Override
  public <T extends BufferElement> Query6<A, B, C, D, E, DynamicBuffer<T>> writeBuffer(
      Class<T> type) {
    return new Query6<>(spec.plus(Role.WRITE_BUFFER, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, ComponentLookup<T>> lookup(Class<T> type) {
    return new Query6<>(spec.plus(Role.LOOKUP, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, ComponentLookup<T>> writeLookup(Class<T> type) {
    return new Query6<>(spec.plus(Role.WRITE_LOOKUP, type));
  }

  @Override
  public <T> Query6<A, B, C, D, E, T> singleton(Class<T> type) {
    return new Query6<>(spec.plus(Role.SINGLETON, type));
  }

  @Override
  public Query6<A, B, C, D, E, Entity> withEntity() {
    return new Query6<>(spec.plus(Role.ENTITY));
  }

  @Override
  public Query6<A, B, C, D, E, Commands> withCommands() {
    return new Query6<>(spec.plus(Role.COMMANDS));
  }
}
