package dev.bustle.viewer.gl;

/** Colours as 0xAARRGGBB, and those that all windows share. */
public final class Colours {
  public static final int WHITE = 0xffffffff;
  public static final int NIGHT = 0xff0d111a;
  public static final int TEXT = 0xffeef1f7;
  public static final int DIM_TEXT = 0xffa3adc2;
  public static final int ACCENT = 0xff5aa9ff;
  public static final int FAULT = 0xffff8a80;

  private static final int[] DISTINCT = {
    0xf03e3e, 0x228be6, 0x37b24d, 0xff922b, 0xae3ec9, 0x15aabf, 0xf06595, 0x82c91e,
    0x7048e8, 0xc0692b, 0x12c99a, 0xfcc419, 0x66bdff, 0xff7a59, 0x0c8570, 0xda77f2
  };

  private Colours() {}

  /** Returns one of 16 colours that are easy to tell apart. */
  public static int distinct(int index) {
    return 0xff000000 | DISTINCT[Math.floorMod(index, DISTINCT.length)];
  }

  /** Multiplies the opacity. */
  public static int fade(int colour, float opacity) {
    return Math.round((colour >>> 24) * Math.max(0, Math.min(1, opacity))) << 24
        | (colour & 0xffffff);
  }

  public static int mix(int from, int to, float share) {
    float t = Math.max(0, Math.min(1, share));
    int mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      mixed |= Math.round((from >> shift & 255) * (1 - t) + (to >> shift & 255) * t) << shift;
    }
    return mixed;
  }

  public static float alpha(int colour) {
    return (colour >>> 24) / 255f;
  }

  public static float red(int colour) {
    return (colour >> 16 & 255) / 255f;
  }

  public static float green(int colour) {
    return (colour >> 8 & 255) / 255f;
  }

  public static float blue(int colour) {
    return (colour & 255) / 255f;
  }
}
