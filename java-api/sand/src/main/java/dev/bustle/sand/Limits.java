package dev.bustle.sand;

/** Checks of arguments that several classes take. */
final class Limits {
  private Limits() {}

  static double share(String what, double value) {
    if (!(value >= 0 && value <= 1)) {
      throw new IllegalArgumentException(
          "A %s of %s is out of range. Give 0 to 1.".formatted(what, value));
    }
    return value;
  }

  static int color(int rgb) {
    if (rgb >>> 24 != 0) {
      throw new IllegalArgumentException(
          "The colour 0x%08X has an alpha part. Give 0xRRGGBB.".formatted(rgb));
    }
    return rgb;
  }
}
