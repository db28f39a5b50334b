package dev.bustle.jobs;

/**
 * A first-in, first-out queue of longs that parallel jobs can add to. {@link Container} has the
 * rules.
 */
public final class LongQueue extends LongSequence {
  private LongQueue(String name) {
    super(name);
  }

  /** Returns an empty queue. Error messages call it by this name. */
  public static LongQueue create(String name) {
    return new LongQueue(name);
  }

  /** Removes the oldest element, and returns it. The queue must not be empty. */
  public long removeFirst() {
    return values()[takeFirst()];
  }
}
