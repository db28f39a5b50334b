package dev.bustle.viewer;

import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.sound.Speaker;
import dev.bustle.viewer.ui.Canvas;
import dev.bustle.viewer.ui.Notices;

/** What a scene gets from its window. Use it, and all that draws, on the thread that opened it. */
public final class Window {
  /** The points at each edge that panels take. */
  public record Margins(float left, float top, float right, float bottom) {
    public static final Margins NONE = new Margins(0, 0, 0, 0);
  }

  private final Surface surface;
  private final Input input;
  private final Canvas canvas;
  private final Speaker speaker;
  private final Playback playback;
  private final Notices notices = new Notices();
  private Margins margins = Margins.NONE;
  private boolean closing;

  Window(Surface surface, Input input, Canvas canvas, boolean watched) {
    this.surface = surface;
    this.input = input;
    this.canvas = canvas;
    speaker = new Speaker(watched);
    playback = new Playback(System::nanoTime, watched);
  }

  /** Returns the width in points. A point is a pixel on an ordinary display. */
  public float width() {
    return surface.pixelWidth() / surface.scale();
  }

  public float height() {
    return surface.pixelHeight() / surface.scale();
  }

  /** Returns the pixels in a point. */
  public float scale() {
    return surface.scale();
  }

  public Margins margins() {
    return margins;
  }

  void margins(Margins margins) {
    this.margins = margins;
  }

  public Input input() {
    return input;
  }

  /** Returns the layer for text and flat shapes, which lies over the scene and under the panels. */
  public Canvas canvas() {
    return canvas;
  }

  public Speaker speaker() {
    return speaker;
  }

  public Playback playback() {
    return playback;
  }

  public Notices notices() {
    return notices;
  }

  /**
   * Opens an OpenGL context of some version, for another thread, which shares this window's
   * objects. Returns GLFW's handle, or 0 if the driver lacks that version. It closes with the
   * window.
   */
  public long openSharedContext(int major, int minor) {
    return surface.openShared(major, minor);
  }

  /** Runs an action as the window closes, while its contexts are still there. */
  public void whenClosing(Runnable action) {
    surface.whenClosing(action);
  }

  /** Ends the run after this frame. */
  public void close() {
    closing = true;
  }

  public boolean isClosing() {
    return closing;
  }
}
