package dev.bustle.ai.tree;

import dev.bustle.ai.Blackboard;
import dev.bustle.ai.Key;
import dev.bustle.entities.Entity;

/** A blackboard that keeps every type as bits. */
interface Bits extends Blackboard {
  long read(Key<?> key);

  void write(Key<?> key, long bits);

  @Override
  default float getFloat(Key<Float> key) {
    return Float.intBitsToFloat((int) read(key));
  }

  @Override
  default int getInt(Key<Integer> key) {
    return (int) read(key);
  }

  @Override
  default boolean getBoolean(Key<Boolean> key) {
    return read(key) != 0;
  }

  @Override
  default Entity getEntity(Key<Entity> key) {
    return Entity.fromBits(read(key));
  }

  @Override
  default void set(Key<Float> key, float value) {
    write(key, Float.floatToIntBits(value));
  }

  @Override
  default void set(Key<Integer> key, int value) {
    write(key, value);
  }

  @Override
  default void set(Key<Boolean> key, boolean value) {
    write(key, value ? 1 : 0);
  }

  @Override
  default void set(Key<Entity> key, Entity value) {
    write(key, value.bits());
  }
}
