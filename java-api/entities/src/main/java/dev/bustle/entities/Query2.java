package dev.bustle.entities;

import dev.bustle.jobs.JobHandle;
import org.jspecify.annotations.Nullable;

/** A {@link Query} whose lambda takes two arguments. */
public final class Query2<A extends @Nullable Object, B extends @Nullable Object>
    extends Query<Query2<A, B>> {
  /** What runs for each entity. Its views last until it returns. */
  @FunctionalInterface
  public interface Body<A extends @Nullable Object, B extends @Nullable Object> {
    /** Visits one entity. */
    void accept(A a, B b);
  }

  Query2(Spec spec) {
    super(spec, Query2::new);
  }

  /** Runs on the caller, once the jobs that conflict have completed. */
  public void forEach(Body<A, B> body) {
    Pass.run(spec, Loop.over(body));
  }

  /** Runs as one job, after the jobs that conflict. */
  public JobHandle schedule(Body<A, B> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ false);
  }

  /** Runs as a job whose chunks are shared among the threads. */
  public JobHandle scheduleParallel(Body<A, B> body) {
    return Pass.schedule(spec, Loop.over(body), /* parallel= */ true);
  }

  @Override
  public <T> Query3<A, B, T> read(Class<T> type) {
    return new Query3<>(spec.plus(Role.READ, type));
  }

  @Override
  public <T> Query3<A, B, T> write(Class<T> type) {
    return new Query3<>(spec.plus(Role.WRITE, type));
  }

  @Override
  public <T> Query3<A, B, @Nullable T> optional(Class<T> type) {
    return new Query3<>(spec.plus(Role.OPTIONAL, type));
  }

  @Override
  public <T> Query3<A, B, @Nullable T> writeOptional(Class<T> type) {
    return new Query3<>(spec.plus(Role.WRITE_OPTIONAL, type));
  }

  @Override
  public <T extends BufferElement> Query3<A, B, DynamicBuffer<T>> readBuffer(Class<T> type) {
    return new Query3<>(spec.plus(Role.READ_BUFFER, type));
  }

  @Override
  public <T extends BufferElement> Query3<A, B, DynamicBuffer<T>> writeBuffer(Class<T> type) {
    return new Query3<>(spec.plus(Role.WRITE_BUFFER, type));
  }

  @Override
  public <T> Query3<A, B, ComponentLookup<T>> lookup(Class<T> type) {
    return new Query3<>(spec.plus(Role.LOOKUP, type));
  }

  @Override
  public <T> Query3<A, B, ComponentLookup<T>> writeLookup(Class<T> type) {
    return new Query3<>(spec.plus(Role.WRITE_LOOKUP, type));
  }

  @Override
  public <T> Query3<A, B, T> singleton(Class<T> type) {
    return new Query3<>(spec.plus(Role.SINGLETON, type));
  }

  @Override
  public Query3<A, B, Entity> withEntity() {
    return new Query3<>(spec.plus(Role.ENTITY));
  }

  @Override
  public Query3<A, B, Commands> withCommands() {
    return new Query3<>(spec.plus(Role.COMMANDS));
  }
}
