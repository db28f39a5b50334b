package dev.bustle.ai.common;

import dev.bustle.entities.DynamicBuffer;
import java.util.function.Supplier;

/** Gives each thread a turn to use again and again, so that ticks make no garbage. */
public final class Turns<T extends Turn> {
  private final Supplier<T> maker;

  @SuppressWarnings("ThreadLocalUsage") // A turn belongs to one definition.
  private final ThreadLocal<T> ofThread;

  public Turns(Supplier<T> maker) {
    this.maker = maker;
    ofThread = ThreadLocal.withInitial(maker);
  }

  public T open(int[] words, int base, long id, long seed) {
    T turn = free();
    turn.open(words, base, id, seed);
    return turn;
  }

  public T open(DynamicBuffer<?> state, long id, long seed) {
    T turn = free();
    turn.open(state, id, seed);
    return turn;
  }

  /** A step may tick another agent of the same definition, which then gets a turn of its own. */
  private T free() {
    T turn = ofThread.get();
    return turn.isOpen() ? maker.get() : turn;
  }
}
