package dev.bustle.jobs;

/**
 * A first-in, first-out queue of ints that parallel jobs can add to. {@link Container} has the
 * rules.
 */
public final class IntQueue extends IntSequence {
  private IntQueue(String name) {
    super(name);
  }

  /** Returns an empty queue. Error messages call it by this name. */
  public static IntQueue create(String name) {
    return new IntQueue(name);
  }

  /** Removes the oldest element, and returns it. The queue must not be empty. */
  public int removeFirst() {
    return values()[takeFirst()];
  }
}
