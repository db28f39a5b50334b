package dev.bustle.entities;

import org.jspecify.annotations.Nullable;

/** A {@link Query} with no arguments yet. */
public final class Query0 extends Query<Query0> {
  Query0(Spec spec) {
    super(spec, Query0::new);
  }

  @Override
  public <T> Query1<T> read(Class<T> type) {
    return new Query1<>(spec.plus(Role.READ, type));
  }

  @Override
  public <T> Query1<T> write(Class<T> type) {
    return new Query1<>(spec.plus(Role.WRITE, type));
  }

  @Override
  public <T> Query1<@Nullable T> optional(Class<T> type) {
    return new Query1<>(spec.plus(Role.OPTIONAL, type));
  }

  @Override
  public <T> Query1<@Nullable T> writeOptional(Class<T> type) {
    return new Query1<>(spec.plus(Role.WRITE_OPTIONAL, type));
  }

  @Override
  public <T extends BufferElement> Query1<DynamicBuffer<T>> readBuffer(Class<T> type) {
    return new Query1<>(spec.plus(Role.READ_BUFFER, type));
  }

  @Override
  public <T extends BufferElement> Query1<DynamicBuffer<T>> writeBuffer(Class<T> type) {
    return new Query1<>(spec.plus(Role.WRITE_BUFFER, type));
  }

  @Override
  public <T> Query1<ComponentLookup<T>> lookup(Class<T> type) {
    return new Query1<>(spec.plus(Role.LOOKUP, type));
  }

  @Override
  public <T> Query1<ComponentLookup<T>> writeLookup(Class<T> type) {
    return new Query1<>(spec.plus(Role.WRITE_LOOKUP, type));
  }

  @Override
  public <T> Query1<T> singleton(Class<T> type) {
    return new Query1<>(spec.plus(Role.SINGLETON, type));
  }

  @Override
  public Query1<Entity> withEntity() {
    return new Query1<>(spec.plus(Role.ENTITY));
  }

  @Override
  public Query1<Commands> withCommands() {
    return new Query1<>(spec.plus(Role.COMMANDS));
  }
}
