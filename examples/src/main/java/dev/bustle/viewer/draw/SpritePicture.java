package dev.bustle.viewer.draw;

import dev.bustle.viewer.gl.Colours;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws sprites of a flat world with no graphics card, as {@link Sprites} would. y grows upwards.
 */
public final class SpritePicture implements Easel {
  private static final int SMALLEST_PIXELS = 8;
  private static final int LARGEST_PIXELS = 256;

  private record Copy(
      Sprite sprite,
      float x,
      float y,
      float width,
      float height,
      float angle,
      int colour,
      boolean covers) {}

  /** Each sprite is painted at about the size at which it is seen. */
  private record Painting(Sprite sprite, int pixels) {}

  private final List<Copy> copies = new ArrayList<>();

  @Override
  public Easel atZ(float z) {
    return this;
  }

  @Override
  public void add(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    copies.add(new Copy(sprite, x, y, width, height, angle, colour, true));
  }

  @Override
  public void shine(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    copies.add(new Copy(sprite, x, y, width, height, angle, colour, false));
  }

  /** Draws a rectangle of the world, given by its middle, on black. */
  public BufferedImage draw(float x, float y, float width, float height, float pixelsPerUnit) {
    int columns = Math.round(width * pixelsPerUnit);
    int rows = Math.round(height * pixelsPerUnit);
    int[] frame = new int[columns * rows];
    Map<Painting, int[]> paintings = new HashMap<>();
    for (Copy copy : copies) {
      float across = copy.width() * pixelsPerUnit;
      float up = copy.height() * pixelsPerUnit;
      int seen = (int) Math.max(SMALLEST_PIXELS, Math.min(LARGEST_PIXELS, Math.min(across, up)));
      Painting size = new Painting(copy.sprite(), Integer.highestOneBit(2 * seen - 1));
      Copy inPixels =
          new Copy(
              copy.sprite(),
              columns / 2f + (copy.x() - x) * pixelsPerUnit,
              rows / 2f - (copy.y() - y) * pixelsPerUnit,
              across,
              up,
              copy.angle(),
              copy.colour(),
              copy.covers());
      stamp(
          inPixels,
          paintings.computeIfAbsent(size, p -> p.sprite().paint(p.pixels())),
          size.pixels(),
          frame,
          columns);
    }
    BufferedImage picture = new BufferedImage(columns, rows, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(0, 0, columns, rows, frame, 0, columns);
    return picture;
  }

  private static void stamp(Copy copy, int[] texels, int side, int[] frame, int columns) {
    float cos = (float) Math.cos(copy.angle());
    float sin = (float) Math.sin(copy.angle());
    float reachX = (Math.abs(cos * copy.width()) + Math.abs(sin * copy.height())) / 2;
    float reachY = (Math.abs(sin * copy.width()) + Math.abs(cos * copy.height())) / 2;
    int lastRow = (int) Math.min(frame.length / columns - 1, copy.y() + reachY);
    int lastColumn = (int) Math.min(columns - 1, copy.x() + reachX);
    for (int row = (int) Math.max(0, copy.y() - reachY); row <= lastRow; row++) {
      for (int column = (int) Math.max(0, copy.x() - reachX); column <= lastColumn; column++) {
        float dx = column + 0.5f - copy.x();
        float dy = copy.y() - row - 0.5f;
        float u = (cos * dx + sin * dy) / copy.width() + 0.5f;
        float v = (cos * dy - sin * dx) / copy.height() + 0.5f;
        if (u >= 0 && u < 1 && v >= 0 && v < 1) {
          int at = row * columns + column;
          frame[at] = blend(frame[at], sample(texels, side, u, v), copy);
        }
      }
    }
  }

  private static int sample(int[] texels, int side, float u, float v) {
    float x = Math.max(0, u * side - 0.5f);
    float y = Math.max(0, v * side - 0.5f);
    int left = (int) x;
    int right = Math.min(side - 1, left + 1);
    int row = (int) y;
    int upper = row * side;
    int lower = Math.min(side - 1, row + 1) * side;
    return Colours.mix(
        Colours.mix(texels[upper + left], texels[upper + right], x - left),
        Colours.mix(texels[lower + left], texels[lower + right], x - left),
        y - row);
  }

  private static int blend(int under, int texel, Copy copy) {
    float opacity = Colours.alpha(copy.colour());
    float kept = copy.covers() ? 1 - opacity * Colours.alpha(texel) : 1;
    int blended = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      float light = (texel >> shift & 255) * (copy.colour() >> shift & 255) * opacity / 255;
      blended |= Math.min(255, Math.round(light + kept * (under >> shift & 255))) << shift;
    }
    return blended;
  }
}
