package dev.bustle.viewer.sand;

import static org.lwjgl.opengl.GL33C.*;

import dev.bustle.sand.Region;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandImage;
import java.nio.ByteBuffer;
import java.util.List;

/** The texture of a grid in main memory. Only the regions that changed are uploaded. */
public final class UploadedCells implements CellTexture {
  private static final int PIXEL_BYTES = 4;

  private final int texture = glGenTextures();
  private final SandImage image;
  private final int width;
  private long uploadedCells;

  public UploadedCells(SandGrid grid) {
    image = SandImage.withGlowAsAlpha(grid);
    width = grid.width();
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D,
        0,
        GL_RGBA8,
        width,
        grid.height(),
        0,
        GL_RGBA,
        GL_UNSIGNED_BYTE,
        (ByteBuffer) null);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  }

  @Override
  public int update() {
    List<Region> changed = image.update();
    ByteBuffer pixels = image.pixels();
    uploadedCells = 0;
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, width);
    for (Region region : changed) {
      pixels.position(PIXEL_BYTES * (region.y() * width + region.x()));
      glTexSubImage2D(
          GL_TEXTURE_2D,
          0,
          region.x(),
          region.y(),
          region.width(),
          region.height(),
          GL_RGBA,
          GL_UNSIGNED_BYTE,
          pixels);
      uploadedCells += (long) region.width() * region.height();
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return texture;
  }

  @Override
  public long uploadedCells() {
    return uploadedCells;
  }

  @Override
  public void close() {
    glDeleteTextures(texture);
  }
}
