package dev.bustle.navigation;

import org.jspecify.annotations.Nullable;

/**
 * A handle to one agent of a {@link Crowd}. It is an immutable value that means something only to
 * that crowd, and to any crowd restored from its snapshots.
 */
public final class Agent {
  private final int index;
  private final int generation;

  Agent(int index, int generation) {
    this.index = index;
    this.generation = generation;
  }

  /**
   * Returns a small number that no other present agent has. A new agent takes the lowest free one,
   * so they count from 0 in the order of adding until an agent goes.
   */
  public int index() {
    return index;
  }

  /** Returns the handle as one number, to keep in a column or a file. It is never 0 or -1. */
  public long bits() {
    return ((long) generation << 32) | Integer.toUnsignedLong(index);
  }

  /** Undoes {@link #bits}. Any other number gives a handle that is {@link AgentStatus#GONE}. */
  public static Agent fromBits(long bits) {
    return new Agent((int) bits, (int) (bits >>> 32));
  }

  int generation() {
    return generation;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Agent agent && index == agent.index && generation == agent.generation;
  }

  @Override
  public int hashCode() {
    return 31 * index + generation;
  }

  @Override
  public String toString() {
    return "Agent " + index;
  }
}
