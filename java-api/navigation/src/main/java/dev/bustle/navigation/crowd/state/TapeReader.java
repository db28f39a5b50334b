package dev.bustle.navigation.crowd.state;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** Reads a {@link Tape}, and throws {@link Damage} at any value that a crowd could not have. */
public final class TapeReader {
  /** No coordinate of a goal, and no other length, is larger. */
  private static final double HUGE = 1e13;

  /** Says what is wrong, as in "a route's number is out of range". */
  public static final class Damage extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Damage(String fault) {
      super(fault);
    }
  }

  private final int[] words;
  private final Iterator<int[]> blocks;
  private final boolean trusted;
  private final List<Object> shared = new ArrayList<>();
  private int at;

  public TapeReader(int[] words, List<int[]> blocks, boolean trusted) {
    this.words = words;
    this.blocks = blocks.iterator();
    this.trusted = trusted;
  }

  public static void require(boolean holds, String what) {
    if (!holds) {
      throw new Damage(what + " is not valid");
    }
  }

  /** Returns whether it was read or written before, so that its blocks need no checks. */
  public boolean isTrusted() {
    return trusted;
  }

  public int anyInt() {
    require(at < words.length, "its length");
    return words[at++];
  }

  public long anyLong() {
    return ((long) anyInt() << 32) | Integer.toUnsignedLong(anyInt());
  }

  public boolean bool() {
    return below(2, "a flag") == 1;
  }

  public int below(int limit, String what) {
    int value = anyInt();
    require(value >= 0 && value < limit, what);
    return value;
  }

  /** Reads how many things follow, each of at least one word. */
  public int count(String what) {
    return below(words.length - at, what);
  }

  public long tally(String what) {
    long value = anyLong();
    require(value >= 0 && value < 1L << 60, what);
    return value;
  }

  public float floatIn(double low, double high, String what) {
    float value = Float.intBitsToFloat(anyInt());
    require(value >= (float) low && value <= (float) high, what);
    return value;
  }

  public float length(String what) {
    return floatIn(0, HUGE, what);
  }

  public double doubleIn(double low, double high, String what) {
    double value = Double.longBitsToDouble(anyLong());
    require(value >= low && value <= high, what);
    return value;
  }

  public double real(String what) {
    return doubleIn(-HUGE, HUGE, what);
  }

  public int[] block() {
    require(blocks.hasNext(), "its number of blocks");
    return blocks.next();
  }

  /** Undoes {@link Tape#introduce}. */
  public <T> T shared(Class<T> type, Supplier<T> reader) {
    int number = below(shared.size() + 1, "a reference");
    if (number == shared.size()) {
      shared.add(reader.get());
    }
    return type.cast(shared.get(number));
  }

  public void finish() {
    require(at == words.length && !blocks.hasNext(), "its length");
  }
}
