package dev.bustle.viewer;

import java.awt.image.BufferedImage;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Questions about pictures. */
public final class Pixels {
  private Pixels() {}

  public static IntStream of(BufferedImage picture) {
    int width = picture.getWidth();
    return IntStream.of(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width))
        .map(pixel -> pixel & 0xffffff);
  }

  public static long count(BufferedImage picture, IntPredicate colour) {
    return of(picture).filter(colour).count();
  }

  /** Passes a colour whose every channel is within a tolerance of another's. */
  public static IntPredicate near(int colour, int tolerance) {
    return pixel ->
        IntStream.of(0, 8, 16)
            .allMatch(
                shift -> Math.abs((pixel >> shift & 255) - (colour >> shift & 255)) <= tolerance);
  }

  public static long differing(BufferedImage a, BufferedImage b) {
    int[] first = of(a).toArray();
    int[] second = of(b).toArray();
    return IntStream.range(0, first.length).filter(i -> first[i] != second[i]).count();
  }
}
