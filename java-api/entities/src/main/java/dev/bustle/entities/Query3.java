package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import org.jspecify.annotations.Nullable;

/** A {@link Query} whose lambda takes three arguments. */
public final class Query3<
        A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object>
    extends Query<Query3<A, B, C>> {
  /** What runs for each entity. Its views last until it returns. */
  @FunctionalInterface
  public interface Body<
      A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object> {
    /** Visits one entity. */
    void accept(A a, B b, C c);
  }

  Query3(Spec spec) {
    super(spec, Query3::new);
  }

  /** Runs on the caller, once the jobs that conflict have completed. */
  public void forEach(Body<A, B, C> body) {
    Pass.run(spec, Loop.over(body));
  }

  /** Runs as one job, after the jobs that conflict. */
  public JobHandle schedule(Body<A, B, C> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public JobHandle scheduleParallel(Body<A, B, C> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ true);
  }

  @Override
  public <T> Query4<A, B, C, T> read(Class<T> type) {
    return new Query4<>(spec.plus(Role.READ, type));
  }

  @Override
  public <T> Query4<A, B, C, T> write(Class<T> type) {
    return new Query4<>(spec.plus(Role.WRITE, type));
  }

  @Override
  public <T> Query4<A, B, C, @Nullable T> optional(Class<T> type) {
    return new Query4<>(spec.plus(Role.OPTIONAL, type));
  }

  @Override
  public <T> Query4<A, B, C, @Nullable T> writeOptional(Class<T> type) {
    return new Query4<>(spec.plus(Role.WRITE_OPTIONAL, type));
  }

  @Override
  public <T extends BufferElement> Query4<A, B, C, DynamicBuffer<T>> readBuffer(Class<T> type) {
    return new Query4<>(spec.plus(Role.READ_BUFFER, type));
  }

  @Override
  public <T extends BufferElement> Query4<A, B, C, DynamicBuffer<T>> writeBuffer(Class<T> type) {
    return new Query4<>(spec.plus(Role.WRITE_BUFFER, type));
  }

  @Override
  public <T> Query4<A, B, C, ComponentLookup<T>> lookup(Class<T> type) {
    return new Query4<>(spec.plus(Role.LOOKUP, type));
  }

  @Override
  public <T> Query4<A, B, C, ComponentLookup<T>> writeLookup(Class<T> type) {
    return new Query4<>(spec.plus(Role.WRITE_LOOKUP, type));
  }

  @Override
  public <T> Query4<A, B, C, T> singleton(Class<T> type) {
    return new Query4<>(spec.plus(Role.SINGLETON, type));
  }

  @Override
  public Query4<A, B, C, Entity> withEntity() {
    return new Query4<>(spec.plus(Role.ENTITY));
  }

  @Override
  public Query4<A, B, C, Commands> withCommands() {
    return new Query4<>(spec.plus(Role.COMMANDS));
  }
}
