package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** The twin of {@code colours.cpp}: fade, hue, grain, then opacity over the colour of air. */
final class Colours {
  /** Turns 0 to 100 into 0 to 256, after a shift by 8. */
  private static final int PERCENT = 656;

  private Colours() {}

  static void run(
      Cells cells, ByteBuffer image, boolean glow, int left, int right, int top, int bottom) {
    IntBuffer pixels = image.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] lookup = cells.tables.lookup;
    int air = lookup[SAND_COLOUR_OF + cells.program().air()];
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < Math.min(right, cells.width); x++) {
        int at = cells.index(x, y);
        int first = lookup[SAND_COLOUR_OF + cells.code(at)];
        int second = lookup[SAND_FADED_OF + cells.code(at)];
        int colour = first & 0xFFFFFF;
        int alpha = second >>> 24;
        if (cells.has(SAND_DATA + SAND_FADE)) {
          colour = blend(colour, second, share(cells, SAND_FADE, at));
        }
        if (cells.has(SAND_DATA + SAND_HUE)) {
          colour = turnHue(colour, share(cells, SAND_HUE, at));
        }
        colour = shade(colour, first >>> 24, Dice.hash(at) >>> 24);
        if (cells.has(SAND_DATA + SAND_OPACITY)) {
          colour = blend(air, colour, share(cells, SAND_OPACITY, at));
          alpha = (alpha * share(cells, SAND_OPACITY, at)) >> 8;
        }
        pixels.put(y * cells.width + x, colour | (glow ? alpha : 0xFF) << 24);
      }
    }
  }

  private static int share(Cells cells, int property, int at) {
    return (cells.plane(SAND_DATA + property).get(at) * PERCENT) >> 8;
  }

  /** Red and blue are worked out together. */
  private static int blend(int from, int to, int share) {
    int redBlue = (from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share;
    int green = (from & 0xFF00) * (256 - share) + (to & 0xFF00) * share;
    return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
  }

  /** Darkens as often as it lightens, but lightens by less, which keeps the colour's richness. */
  private static int shade(int colour, int grain, int noise) {
    return noise < 128
        ? blend(colour, 0, (grain * noise) >> 7)
        : blend(colour, 0xFFFFFF, (grain * (noise - 128)) >> 8);
  }

  /** Keeps the brightest and dimmest channel. A sixth of the circle is as long as their gap. */
  private static int turnHue(int colour, int share) {
    int red = colour & 0xFF;
    int green = colour >> 8 & 0xFF;
    int blue = colour >> 16;
    int most = Math.max(red, Math.max(green, blue));
    int gap = most - Math.min(red, Math.min(green, blue));
    int hue =
        red == most
            ? green - blue + 6 * gap
            : green == most ? blue - red + 2 * gap : red - green + 4 * gap;
    hue = wrap(wrap(hue, gap) + ((6 * gap * share) >> 8), gap);
    return channel(hue + 5 * gap, most, gap)
        | channel(hue + 3 * gap, most, gap) << 8
        | channel(hue + gap, most, gap) << 16;
  }

  private static int channel(int angle, int most, int gap) {
    int k = wrap(angle, gap);
    return most - Math.max(0, Math.min(Math.min(k, 4 * gap - k), gap));
  }

  private static int wrap(int angle, int gap) {
    return angle < 6 * gap ? angle : angle - 6 * gap;
  }
}
