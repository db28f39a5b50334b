package dev.bustle.navigation.crowd.state;

import dev.bustle.navigation.mesh.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * State written as a row of numbers, which a {@link TapeReader} reads back in the same order. A
 * snapshot, its file and the hash all come from it, so they cannot disagree on what is state.
 */
public final class Tape {
  private final IntList words = new IntList();
  private final List<int[]> blocks = new ArrayList<>();
  private final Map<Object, Integer> shared = new HashMap<>();
  private final boolean takesBlocks;

  public Tape(boolean takesBlocks) {
    this.takesBlocks = takesBlocks;
  }

  public Tape putInt(int value) {
    words.add(value);
    return this;
  }

  public Tape putBoolean(boolean value) {
    return putInt(value ? 1 : 0);
  }

  public Tape putLong(long value) {
    return putInt((int) (value >> 32)).putInt((int) value);
  }

  public Tape putFloat(float value) {
    return putInt(Float.floatToIntBits(value));
  }

  public Tape putDouble(double value) {
    return putLong(Double.doubleToLongBits(value));
  }

  /** Adds a large array that nobody will change, so that many snapshots may share it. */
  public void putBlock(Supplier<int[]> block) {
    if (takesBlocks) {
      blocks.add(block.get());
    }
  }

  /** Refers to a value, and returns true the first time, when the caller must write it out. */
  public boolean introduce(Object value) {
    Integer known = shared.putIfAbsent(value, shared.size());
    putInt(known == null ? shared.size() - 1 : known);
    return known == null;
  }

  public int[] words() {
    return words.toArray();
  }

  public List<int[]> blocks() {
    return blocks;
  }
}
