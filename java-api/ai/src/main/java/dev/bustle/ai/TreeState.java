package dev.bustle.ai;

import dev.bustle.entities.BufferElement;
import dev.bustle.entities.Name;

/**
 * A buffer of these holds an entity's state in a {@link BehaviourTree}. An empty buffer is a new
 * agent, and so is one that a definition of another structure filled.
 */
@Name("bustle.TreeState")
public interface TreeState extends BufferElement {
  /** Returns a piece of the state, which only the definition can read. */
  long bits();

  /** Is for the definition, which overwrites the piece as it ticks. */
  void bits(long bits);
}
