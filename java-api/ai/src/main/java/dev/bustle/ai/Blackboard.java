package dev.bustle.ai;

import dev.bustle.entities.Entity;

/**
 * One agent's memory in a {@link BehaviourTree}. It is part of the agent's state, so it is hashed
 * and rolled back. A key that was not declared throws {@link IllegalArgumentException}.
 */
public interface Blackboard {
  /** Returns the float under a key. */
  float getFloat(Key<Float> key);

  /** Returns the int under a key. */
  int getInt(Key<Integer> key);

  /** Returns the boolean under a key. */
  boolean getBoolean(Key<Boolean> key);

  /** Returns the entity under a key. */
  Entity getEntity(Key<Entity> key);

  /** Returns the text that the tree's XML put under a key. */
  String getText(Key<String> key);

  /** Sets the float under a key. */
  void set(Key<Float> key, float value);

  /** Sets the int under a key. */
  void set(Key<Integer> key, int value);

  /** Sets the boolean under a key. */
  void set(Key<Boolean> key, boolean value);

  /** Sets the entity under a key. */
  void set(Key<Entity> key, Entity value);
}
