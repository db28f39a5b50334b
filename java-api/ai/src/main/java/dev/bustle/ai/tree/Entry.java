package dev.bustle.ai.tree;

import dev.bustle.ai.common.Turn;
import dev.bustle.entities.Entity;
import org.jspecify.annotations.Nullable;

/** A value on a blackboard, or a constant in a port's place. It is filled in while compiling. */
final class Entry {
  final String name;

  /** What XML first sets it to. */
  final @Nullable String literal;

  /** Unknown until a leaf uses the entry. */
  @Nullable Class<?> type;

  boolean isConstant;
  int slot;

  /** Words hold the difference from this, so that all zeros is a new agent. */
  long initial;

  private boolean wide;

  Entry(String name, @Nullable String literal) {
    this.name = name;
    this.literal = literal;
  }

  static Entry constant(String port, String literal) {
    Entry entry = new Entry(port, literal);
    entry.isConstant = true;
    return entry;
  }

  /** Returns how many words the entry takes. */
  int assume(Class<?> type) {
    this.type = type;
    wide = type == Entity.class;
    return wide ? 2 : 1;
  }

  long read(Turn turn) {
    if (isConstant) {
      return initial;
    }
    return initial ^ (wide ? turn.longAt(slot) : turn.word(slot));
  }

  void write(Turn turn, long bits) {
    if (isConstant) {
      throw new IllegalStateException(
          "The port \"%s\" is the constant \"%s\", so it cannot be set. Write %1$s=\"{%1$s}\" in the tree."
              .formatted(name, literal));
    }
    if (wide) {
      turn.setLong(slot, bits ^ initial);
    } else {
      turn.setWord(slot, (int) (bits ^ initial));
    }
  }
}
