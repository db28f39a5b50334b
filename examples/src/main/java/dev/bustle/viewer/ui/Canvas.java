package dev.bustle.viewer.ui;

import imgui.ImDrawList;
import imgui.ImFont;
import imgui.ImGui;

/**
 * Text and flat shapes, in points from the top left, with colours as 0xAARRGGBB. Use it while a
 * scene updates or draws. Text has the letters of Latin-1.
 */
public final class Canvas {
  /** The sizes at which text is sharpest. */
  public static final float SMALL = 15;

  public static final float MEDIUM = 26;
  public static final float LARGE = 60;

  private final ImFont small;
  private final ImFont medium;
  private final ImFont large;

  Canvas(ImFont small, ImFont medium, ImFont large) {
    this.small = small;
    this.medium = medium;
    this.large = large;
  }

  /** Writes from a top left corner. */
  public void text(String text, float x, float y, float size, int colour) {
    list().addText(font(size), (int) size, Math.round(x), Math.round(y), Theme.abgr(colour), text);
  }

  /** Writes one line round a middle. */
  public void centred(String text, float x, float y, float size, int colour) {
    text(text, x - widthOf(text, size) / 2, y - size / 2, size, colour);
  }

  public float widthOf(String text, float size) {
    return font(size).calcTextSizeAX((int) size, Float.MAX_VALUE, 0, text);
  }

  /** Returns a size, or a smaller one at which a line is no wider than a width. */
  public float sizeToFit(String text, float size, float width) {
    return Math.max(1, Math.min(size, size * width / Math.max(1, widthOf(text, size))));
  }

  public void box(float x, float y, float width, float height, float rounding, int colour) {
    list().addRectFilled(x, y, x + width, y + height, Theme.abgr(colour), rounding);
  }

  public void outline(float x, float y, float width, float height, float rounding, int colour) {
    list().addRect(x, y, x + width, y + height, Theme.abgr(colour), rounding, 0, 1.5f);
  }

  /** Fills a box with a colour that changes from top to bottom. */
  public void gradient(float x, float y, float width, float height, int top, int bottom) {
    int from = Theme.abgr(top);
    int to = Theme.abgr(bottom);
    list().addRectFilledMultiColor(x, y, x + width, y + height, from, from, to, to);
  }

  /** Draws a gauge, such as of health, that is a fraction full. */
  public void gauge(float x, float y, float width, float height, float fraction, int colour) {
    box(x - 2, y - 2, width + 4, height + 4, height / 2 + 2, 0xc00d111a);
    if (fraction > 0) {
      box(x, y, width * Math.min(1, fraction), height, height / 2, colour);
    }
  }

  public void line(float x0, float y0, float x1, float y1, float width, int colour) {
    list().addLine(x0, y0, x1, y1, Theme.abgr(colour), width);
  }

  public void ring(float x, float y, float radius, float width, int colour) {
    list().addCircle(x, y, radius, Theme.abgr(colour), 48, width);
  }

  public void disc(float x, float y, float radius, int colour) {
    list().addCircleFilled(x, y, radius, Theme.abgr(colour), 32);
  }

  private ImFont font(float size) {
    return size < 18 ? small : size < 34 ? medium : large;
  }

  private static ImDrawList list() {
    return ImGui.getBackgroundDrawList();
  }
}
