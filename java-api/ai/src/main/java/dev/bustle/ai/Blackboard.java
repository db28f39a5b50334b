package dev.bustle.ai;

import dev.bustle.entities.Entity;

/**
 * One agent's memory in a {@link BehaviourTree}. It is part of the agent's state, so it is hashed
 * and rolled back. A key that was not declared throws {@link IllegalArgumentException}.
 */
public interface Blackboard {
  float getFloat(Key<Float> key);

  int getInt(Key<Integer> key);

  boolean getBoolean(Key<Boolean> key);

  Entity getEntity(Key<Entity> key);

  String getText(Key<String> key);

  void set(Key<Float> key, float value);

  void set(Key<Integer> key, int value);

  void set(Key<Boolean> key, boolean value);

  void set(Key<Entity> key, Entity value);
}
