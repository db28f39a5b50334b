package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import org.jspecify.annotations.Nullable;

/** A {@link Query} whose lambda takes one argument. */
public final class Query1<A extends @Nullable Object> extends Query<Query1<A>> {
  /** What runs for each entity. Its views last until it returns. */
  @FunctionalInterface
  public interface Body<A extends @Nullable Object> {
    /** Visits one entity. */
    void accept(A a);
  }

  Query1(Spec spec) {
    super(spec, Query1::new);
  }

  /** Runs on the caller, once the jobs that conflict have completed. */
  public void forEach(Body<A> body) {
    Pass.run(spec, Loop.over(body));
  }

  /** Runs as one job, after the jobs that conflict. */
  public JobHandle schedule(Body<A> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public JobHandle scheduleParallel(Body<A> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ true);
  }

  @Override
  public <T> Query2<A, T> read(Class<T> type) {
    return new Query2<>(spec.plus(Role.READ, type));
  }

  @Override
  public <T> Query2<A, T> write(Class<T> type) {
    return new Query2<>(spec.plus(Role.WRITE, type));
  }

  @Override
  public <T> Query2<A, @Nullable T> optional(Class<T> type) {
    return new Query2<>(spec.plus(Role.OPTIONAL, type));
  }

  @Override
  public <T> Query2<A, @Nullable T> writeOptional(Class<T> type) {
    return new Query2<>(spec.plus(Role.WRITE_OPTIONAL, type));
  }

  @Override
  public <T extends BufferElement> Query2<A, DynamicBuffer<T>> readBuffer(Class<T> type) {
    return new Query2<>(spec.plus(Role.READ_BUFFER, type));
  }

  @Override
  public <T extends BufferElement> Query2<A, DynamicBuffer<T>> writeBuffer(Class<T> type) {
    return new Query2<>(spec.plus(Role.WRITE_BUFFER, type));
  }

  @Override
  public <T> Query2<A, ComponentLookup<T>> lookup(Class<T> type) {
    return new Query2<>(spec.plus(Role.LOOKUP, type));
  }

  @Override
  public <T> Query2<A, ComponentLookup<T>> writeLookup(Class<T> type) {
    return new Query2<>(spec.plus(Role.WRITE_LOOKUP, type));
  }

  @Override
  public <T> Query2<A, T> singleton(Class<T> type) {
    return new Query2<>(spec.plus(Role.SINGLETON, type));
  }

  @Override
  public Query2<A, Entity> withEntity() {
    return new Query2<>(spec.plus(Role.ENTITY));
  }

  @Override
  public Query2<A, Commands> withCommands() {
    return new Query2<>(spec.plus(Role.COMMANDS));
  }
}
