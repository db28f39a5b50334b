package dev.bustle.sand.scenery;

import dev.bustle.sand.Material;
import dev.bustle.sand.Movement;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandImage;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/** A grid's colours with a sky behind them, shade inside solids, and a halo round what glows. */
public final class Lighting {
  private static final int LARGEST = 4096;

  /** What the sky gains at the horizon, as red, green and blue. */
  private static final int[] DUSK = {58, 34, 62};

  private final int width;
  private final int height;
  private final int[] pixels;

  /** 255 where the sky shows, less behind a gas, and 0 elsewhere. */
  private final byte[] open;

  private final byte[] daylight;
  private final byte[][] halos = new byte[3][];
  private final boolean scenery;

  public Lighting(SandGrid grid) {
    int stride = (Math.max(grid.width(), grid.height()) - 1) / LARGEST + 1;
    width = (grid.width() - 1) / stride + 1;
    height = (grid.height() - 1) / stride + 1;
    pixels = new int[width * height];
    open = new byte[pixels.length];
    // Where nothing can fall there is no up, as in an automaton, so there is no sky.
    scenery = grid.materials().list().stream().anyMatch(m -> m.movement() != Movement.STATIC);

    SandImage image = SandImage.withGlowAsAlpha(grid);
    image.update();
    ByteBuffer rgba = image.pixels();
    Material air = grid.materials().list().get(0);
    for (int at = 0; at < pixels.length; at++) {
      int x = at % width * stride;
      int y = at / width * stride;
      pixels[at] = rgba.getInt(4 * (y * grid.width() + x));
      Material material = grid.get(x, y);
      open[at] =
          (byte) (material.equals(air) ? 255 : material.movement() == Movement.GAS ? 160 : 0);
    }

    int radius = Math.max(1, Math.max(width, height) / 100);
    daylight = blur(at -> open[at] & 0xFF, radius);
    for (int channel = 0; channel < 3; channel++) {
      int shift = 24 - 8 * channel;
      halos[channel] =
          blur(at -> (pixels[at] >>> shift & 0xFF) * (pixels[at] & 0xFF) / 255, radius);
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Returns 0xRRGGBB. */
  public int color(int x, int y) {
    int at = y * width + x;
    double glow = (pixels[at] & 0xFF) / 255.0;
    double sky = scenery ? (open[at] & 0xFF) / 255.0 * (1 - glow) : 0;
    double light = 1;
    if (scenery && open[at] == 0) {
      boolean onTop = y > 0 && open[at - width] != 0;
      light = 0.68 + 0.55 * Math.sqrt((daylight[at] & 0xFF) / 255.0) + (onTop ? 0.25 : 0);
      light += (1 - light) * glow;
    }
    double low = (y + 0.5) / height / 0.7;
    double horizon = low < 1 ? low * low : Math.max(0, 1 - 8 * (low - 1));
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
      double own =
          (pixels[at] >>> (24 - 8 * channel) & 0xFF) * light + sky * horizon * DUSK[channel];
      double lit = own + (halos[channel][at] & 0xFF) * (1.1 - 0.5 * glow);
      rgb = rgb << 8 | (int) Math.min(255, lit);
    }
    return rgb;
  }

  /** Three box blurs each way come close to a Gaussian one. */
  private byte[] blur(IntUnaryOperator source, int radius) {
    byte[] plane = new byte[pixels.length];
    for (int at = 0; at < plane.length; at++) {
      plane[at] = (byte) source.applyAsInt(at);
    }
    int[] sums = new int[Math.max(width, height) + 1];
    for (int pass = 0; pass < 3; pass++) {
      for (int y = 0; y < height; y++) {
        average(plane, y * width, 1, width, radius, sums);
      }
      for (int x = 0; x < width; x++) {
        average(plane, x, width, height, radius, sums);
      }
    }
    return plane;
  }

  private static void average(
      byte[] plane, int first, int step, int count, int radius, int[] sums) {
    for (int i = 0; i < count; i++) {
      sums[i + 1] = sums[i] + (plane[first + i * step] & 0xFF);
    }
    for (int i = 0; i < count; i++) {
      int from = Math.max(0, i - radius);
      int to = Math.min(count, i + radius + 1);
      plane[first + i * step] = (byte) ((sums[to] - sums[from] + (to - from) / 2) / (to - from));
    }
  }
}
