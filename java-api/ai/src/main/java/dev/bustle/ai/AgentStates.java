package dev.bustle.ai;

import dev.bustle.ai.common.Limits;
import dev.bustle.ai.common.Shape;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import dev.bustle.support.Hashes;
import dev.bustle.support.Heap;
import java.util.Arrays;

/**
 * The states of many agents under one {@link StateMachine} or {@link BehaviourTree}, for use
 * without a world. Agents are numbered from 0, and each takes a few words of one array.
 *
 * <p>It is a {@link Resource}. The batches of a parallel job that writes it may tick different
 * agents at once.
 */
public final class AgentStates implements Resource {
  private static final int MAX_WORDS = 1 << 29;

  private final ResourceToken token;
  private final Shape shape;
  private final int size;
  final int[] words;

  AgentStates(Shape shape, int size) {
    this.shape = shape;
    this.size = Limits.count("number of agents", size, 0, MAX_WORDS / shape.words());
    token = Resource.of("states of " + shape.name());
    Heap.require(size, (long) Integer.BYTES * shape.words(), "states of agents");
    words = new int[size * shape.words()];
  }

  /** Returns the number of agents. */
  public int size() {
    return size;
  }

  /** Makes an agent new again. No exit step or halt is called. */
  public void restart(int agent) {
    int base = toWrite(shape, agent);
    Arrays.fill(words, base, base + shape.words(), 0);
  }

  /** Returns a hash of every agent's state. It holds within one release. */
  public long hash() {
    token.checkRead();
    long hash = shape.fingerprint();
    for (int word : words) {
      hash = Hashes.mix(hash, word);
    }
    return hash;
  }

  /** Returns a copy, to {@link #restore} later. */
  public AgentStates snapshot() {
    AgentStates copy = new AgentStates(shape, size);
    copy.restore(this);
    return copy;
  }

  /** Takes the states of a copy with the same definition and size. */
  public void restore(AgentStates snapshot) {
    token.checkWrite();
    snapshot.token.checkRead();
    snapshot.requireShape(shape);
    if (snapshot.size != size) {
      throw new IllegalArgumentException(
          "The snapshot has %s agents, and these states %s. Restore it into states of its size."
              .formatted(snapshot.size, size));
    }
    System.arraycopy(snapshot.words, 0, words, 0, words.length);
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  int toRead(Shape wanted, int agent) {
    token.checkRead();
    return baseOf(wanted, agent);
  }

  int toWrite(Shape wanted, int agent) {
    token.checkWrite();
    return baseOf(wanted, agent);
  }

  private int baseOf(Shape wanted, int agent) {
    requireShape(wanted);
    if (agent < 0 || agent >= size) {
      throw new IndexOutOfBoundsException(
          "There is no agent %s. These states hold %s, numbered from 0.".formatted(agent, size));
    }
    return agent * shape.words();
  }

  private void requireShape(Shape wanted) {
    if (wanted.fingerprint() != shape.fingerprint() || wanted.words() != shape.words()) {
      throw new IllegalArgumentException(
          "These states were made by \"%s\", whose structure differs from \"%s\". Call its newStates."
              .formatted(shape.name(), wanted.name()));
    }
  }
}
