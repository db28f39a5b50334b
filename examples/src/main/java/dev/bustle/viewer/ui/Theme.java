package dev.bustle.viewer.ui;

import dev.bustle.viewer.gl.Colours;
import imgui.ImGuiStyle;
import imgui.flag.ImGuiCol;

/** The look of the panels. */
final class Theme {
  static final int WIDGET = 0xff252d40;
  static final int HOVERED = 0xff35405b;
  static final int CHOSEN = 0xff2b6cb8;

  private Theme() {}

  static void apply(ImGuiStyle style) {
    style.setWindowRounding(8);
    style.setFrameRounding(5);
    style.setGrabRounding(4);
    style.setWindowBorderSize(0);
    style.setWindowPadding(10, 8);
    style.setFramePadding(8, 4);
    style.setItemSpacing(6, 5);
    style.setScrollbarSize(10);
    paint(style, Colours.TEXT, ImGuiCol.Text);
    paint(style, 0xf0121724, ImGuiCol.WindowBg, ImGuiCol.PopupBg);
    paint(style, 0xf81b2233, ImGuiCol.TitleBg, ImGuiCol.TitleBgActive, ImGuiCol.TitleBgCollapsed);
    paint(style, 0xff1b2233, ImGuiCol.Header);
    paint(style, WIDGET, ImGuiCol.FrameBg, ImGuiCol.Button);
    paint(style, HOVERED, ImGuiCol.FrameBgHovered, ImGuiCol.FrameBgActive);
    paint(style, HOVERED, ImGuiCol.ButtonHovered, ImGuiCol.HeaderHovered, ImGuiCol.HeaderActive);
    paint(style, CHOSEN, ImGuiCol.ButtonActive, ImGuiCol.SliderGrab, ImGuiCol.SliderGrabActive);
    paint(style, Colours.ACCENT, ImGuiCol.CheckMark);
  }

  /** ImGui keeps red in the low byte. */
  static int abgr(int argb) {
    return Integer.reverseBytes(Integer.rotateLeft(argb, 8));
  }

  private static void paint(ImGuiStyle style, int colour, int... parts) {
    for (int part : parts) {
      style.setColor(
          part,
          Colours.red(colour),
          Colours.green(colour),
          Colours.blue(colour),
          Colours.alpha(colour));
    }
  }
}
