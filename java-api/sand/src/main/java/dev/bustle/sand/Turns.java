package dev.bustle.sand;

/** A set of ways to mirror or rotate every {@link Place} in a rule. */
public enum Turns {
  /** Only as written. */
  NONE(0x0, 1),
  /** Left and right exchanged, then as written. */
  MIRROR_X(0x08, 2),
  /** Up and down exchanged, then as written. */
  MIRROR_Y(0x09, 2),
  /** Both exchanged, neither, up and down, then left and right. */
  MIRROR_BOTH(0x8904, 4),
  /** The four quarter turns clockwise, starting as written. */
  QUARTERS(0x6420, 4),
  /** The eight turns of 45 degrees clockwise, starting as written. */
  EIGHTHS(0x76543210, 8);

  /** A turn in each four bits, the first lowest. */
  final int packed;

  final int count;

  Turns(int packed, int count) {
    this.packed = packed;
    this.count = count;
  }
}
