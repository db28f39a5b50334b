package dev.bustle.ai.common;

import dev.bustle.entities.DynamicBuffer;
import java.util.Arrays;

/** Moves an agent's words to and from an entity's buffer, after their definition's fingerprint. */
public final class Packing {
  static final int BASE = 1;

  private final int fingerprint;
  private final long[] pairs;
  private final int[] words;

  public Packing(Shape shape) {
    fingerprint = shape.fingerprint();
    pairs = new long[(BASE + shape.words() + 1) / 2];
    words = new int[2 * pairs.length];
  }

  /** Tells whether the buffer holds a state of this shape. */
  public boolean read(DynamicBuffer<?> state) {
    return state.copyBitsTo(pairs) == pairs.length && (int) pairs[0] == fingerprint;
  }

  int[] load(DynamicBuffer<?> state) {
    if (read(state)) {
      for (int i = 0; i < pairs.length; i++) {
        words[2 * i] = (int) pairs[i];
        words[2 * i + 1] = (int) (pairs[i] >>> 32);
      }
    } else {
      Arrays.fill(words, 0);
      words[0] = fingerprint;
    }
    return words;
  }

  void store(DynamicBuffer<?> state) {
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = (long) words[2 * i + 1] << 32 | Integer.toUnsignedLong(words[2 * i]);
    }
    state.setBits(pairs);
  }
}
