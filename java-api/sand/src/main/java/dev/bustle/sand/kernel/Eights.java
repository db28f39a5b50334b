package dev.bustle.sand.kernel;

/** Eight cells in a {@code long}: the twin's vector. A mask has the top bit of each chosen byte. */
final class Eights {
  static final int LANES = Long.BYTES;
  static final long ALL = 0x8080808080808080L;

  private Eights() {}

  static long each(int value) {
    return value * 0x0101010101010101L;
  }

  static long nonZero(long v) {
    return (((v & ~ALL) + ~ALL) | v) & ALL;
  }

  static long equal(long a, long b) {
    return nonZero(a ^ b) ^ ALL;
  }

  static long has(long flags, int bits) {
    return nonZero(flags & each(bits));
  }

  static long fits(long flags, int mask, int value) {
    return equal(flags & each(mask), each(value));
  }

  static long below(long a, long b) {
    return ((~a & b) | ~((a ^ b) | ((a | ALL) - (b & ~ALL)))) & ALL;
  }

  static long pick(long mask, long yes, long no) {
    return no ^ ((yes ^ no) & (mask >>> 7) * 0xFF);
  }

  /** Packs a mask into eight bits. */
  static long bits(long mask) {
    return (mask * 0x0002040810204081L) >>> 56;
  }

  static int firstLane(long mask) {
    return Long.numberOfTrailingZeros(mask) >>> 3;
  }
}
