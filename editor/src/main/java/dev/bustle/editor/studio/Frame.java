package dev.bustle.editor.studio;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * The world as a page shows it.
 *
 * @param version changes whenever the pixels may have
 * @param pixels RGBA, or none for a page that has this version
 */
public record Frame(Status status, long version, ByteBuffer pixels) {
  /** The counts are of cells, in the order of the revision's materials. */
  public record Status(
      String revision, int width, int height, long tick, boolean paused, List<Integer> counts) {}
}
