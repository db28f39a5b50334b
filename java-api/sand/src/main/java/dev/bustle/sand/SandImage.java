package dev.bustle.sand;

import dev.bustle.sand.engine.Picture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A grid's colours, a pixel to a cell, redrawn only where the grid has changed.
 *
 * <pre>{@code
 * SandImage image = SandImage.of(grid);
 * for (Region changed : image.update()) upload(image.pixels(), changed);
 * }</pre>
 *
 * <p>A grid may have any number of images. Each belongs to one thread at a time.
 */
public final class SandImage {
  private final SandGrid grid;
  private final Picture picture;

  private SandImage(SandGrid grid, boolean glow) {
    this.grid = grid;
    picture = new Picture(grid.simulation, glow);
  }

  /** Returns an opaque image, which is blank until its first update. */
  public static SandImage of(SandGrid grid) {
    return new SandImage(grid, false);
  }

  /**
   * Returns an image whose alpha is each cell's {@link Material#glow()}, for a shader to spread.
   */
  public static SandImage withGlowAsAlpha(SandGrid grid) {
    return new SandImage(grid, true);
  }

  /**
   * Redraws what may have changed since the last update, and returns those regions, which do not
   * overlap. It reads the grid, so no tick may own that.
   */
  public List<Region> update() {
    grid.token().checkRead();
    List<Region> regions = new ArrayList<>();
    picture.update((x, y, width, height) -> regions.add(new Region(x, y, width, height)));
    return regions;
  }

  /**
   * Returns a read-only direct view of the pixels, which later updates change. A pixel is the bytes
   * red, green, blue and alpha. Rows are the grid's width long, the top one first.
   */
  public ByteBuffer pixels() {
    return picture.pixels();
  }

  /** Returns a copy of the pixels as 0xAARRGGBB, which is what {@code BufferedImage} takes. */
  public int[] toArgb() {
    int[] argb = new int[grid.width() * grid.height()];
    pixels().asIntBuffer().get(argb);
    for (int i = 0; i < argb.length; i++) {
      argb[i] = Integer.rotateRight(argb[i], Byte.SIZE);
    }
    return argb;
  }
}
