package dev.bustle.viewer.ui;

import dev.bustle.viewer.gl.Colours;
import imgui.ImDrawList;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiCond;
import imgui.flag.ImGuiSliderFlags;
import imgui.flag.ImGuiTreeNodeFlags;
import imgui.flag.ImGuiWindowFlags;
import imgui.type.ImString;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2f;

/**
 * The widgets of a panel, which are declared anew in every frame. One that edits a value takes it,
 * and returns it as the player left it. A label is unique within its panel.
 *
 * <p>No text reaches ImGui as a format, so names and messages from files are safe to show.
 */
public final class Panel {
  private static final int FIXED =
      ImGuiWindowFlags.NoMove
          | ImGuiWindowFlags.AlwaysAutoResize
          | ImGuiWindowFlags.NoFocusOnAppearing;
  private static final int LONGEST_FIELD = 1024;

  private final Map<String, Vector2f> places = new HashMap<>();

  Panel() {}

  /** Formats numbers the same way in every locale. */
  public static String format(String format, Object... values) {
    return String.format(Locale.ROOT, format, values);
  }

  /** Returns a constant's name as a word. */
  public static String label(Enum<?> constant) {
    String name = constant.name().replace('_', ' ');
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }

  /** Shows a panel whose top edge has its left (0), middle (0.5) or right (1) at a point. */
  public void show(
      String title, float x, float y, float anchor, float width, float maxHeight, Runnable fill) {
    ImGui.setNextWindowPos(x, y, ImGuiCond.Always, anchor, 0);
    ImGui.setNextWindowSizeConstraints(width, 0, width, Math.max(40, maxHeight));
    window(title, FIXED, fill);
  }

  /** Shows a panel with no title, which stands with the middle of its bottom edge on a point. */
  public void bar(String id, float x, float y, Runnable fill) {
    ImGui.setNextWindowPos(x, y, ImGuiCond.Always, 0.5f, 1);
    window(id, FIXED | ImGuiWindowFlags.NoTitleBar, fill);
  }

  private static void window(String title, int flags, Runnable fill) {
    if (ImGui.begin(title, flags)) {
      fill.run();
    }
    ImGui.end();
  }

  /** Puts the next widget on the line of the last. */
  public Panel beside() {
    ImGui.sameLine();
    return this;
  }

  /** Starts a part that the player can fold away, and returns whether it is open. */
  public boolean section(String title) {
    ImGui.spacing();
    return placed(title, ImGui.collapsingHeader(title, ImGuiTreeNodeFlags.DefaultOpen));
  }

  public void text(String text) {
    text(text, Colours.TEXT, 0);
  }

  /** Writes text that wraps at a width, or with 0 at the panel's edge. */
  public void text(String text, int colour, float width) {
    ImGui.pushStyleColor(ImGuiCol.Text, Theme.abgr(colour));
    ImGui.pushTextWrapPos(width);
    ImGui.textUnformatted(text);
    ImGui.popTextWrapPos();
    ImGui.popStyleColor();
  }

  public void note(String text) {
    text(text, Colours.DIM_TEXT, 0);
  }

  /** Writes a name on the left and its value on the right. */
  public void value(String name, String format, Object... values) {
    text(name, Colours.DIM_TEXT, -1);
    rightAligned(format(format, values));
  }

  /** Shows a name and a value that can be clicked, and returns whether they were. */
  public boolean row(String name, String value) {
    boolean clicked = placed(name, ImGui.selectable(name));
    rightAligned(value);
    return clicked;
  }

  private void rightAligned(String text) {
    ImGui.sameLine();
    float spare = ImGui.getContentRegionAvailX() - ImGui.calcTextSizeX(text);
    if (spare < 0) {
      ImGui.newLine();
    } else {
      ImGui.setCursorPosX(ImGui.getCursorPosX() + spare);
    }
    text(text, Colours.TEXT, spare < 0 ? 0 : -1);
  }

  public boolean button(String label) {
    return button(label, 0);
  }

  public boolean button(String label, float width) {
    return placed(label, ImGui.button(label, width, 0));
  }

  public boolean checkbox(String label, boolean value) {
    return value ^ placed(label, ImGui.checkbox(label, value));
  }

  /** Shows choices side by side, two to a line if there are over three. */
  public int tabs(List<String> labels, int chosen) {
    int columns = labels.size() > 3 ? 2 : labels.size();
    float width = columnWidth(columns);
    int result = chosen;
    for (int i = 0; i < labels.size(); i++) {
      if (i % columns != 0) {
        ImGui.sameLine();
      }
      ImGui.pushStyleColor(ImGuiCol.Button, Theme.abgr(i == chosen ? Theme.CHOSEN : Theme.WIDGET));
      ImGui.pushStyleColor(
          ImGuiCol.ButtonHovered, Theme.abgr(i == chosen ? Theme.CHOSEN : Theme.HOVERED));
      result = button(labels.get(i), width) ? i : result;
      ImGui.popStyleColor(2);
    }
    return result;
  }

  /** Shows named colours, two to a line, and returns the index of the chosen one. */
  public int swatches(List<String> names, int[] colours, int chosen) {
    float width = columnWidth(2);
    int result = chosen;
    for (int i = 0; i < names.size(); i++) {
      if (i % 2 != 0) {
        ImGui.sameLine();
      }
      float x = ImGui.getCursorScreenPosX();
      float y = ImGui.getCursorScreenPosY();
      ImGui.pushStyleColor(ImGuiCol.Button, Theme.abgr(i == chosen ? Theme.CHOSEN : Theme.WIDGET));
      result = placed(names.get(i), ImGui.button("##swatch" + i, width, 23)) ? i : result;
      ImGui.popStyleColor();
      ImDrawList list = ImGui.getWindowDrawList();
      list.pushClipRect(x, y, x + width - 2, y + 23, true);
      list.addRectFilled(x + 4, y + 4, x + 19, y + 19, Theme.abgr(colours[i]), 3);
      list.addText(x + 24, y + 4, Theme.abgr(Colours.TEXT), names.get(i));
      list.popClipRect();
    }
    return result;
  }

  public float slider(String label, float value, float min, float max) {
    float[] edited = {value};
    value(label, "%.2f", value);
    ImGui.setNextItemWidth(-1);
    placed(
        label,
        ImGui.sliderFloat(
            "##" + label,
            edited,
            min,
            max,
            " ",
            ImGuiSliderFlags.NoInput | ImGuiSliderFlags.NoRoundToFormat));
    return edited[0];
  }

  /** A range of over a thousand is logarithmic. */
  public int slider(String label, int value, int min, int max) {
    int[] edited = {value};
    value(label, "%,d", value);
    ImGui.setNextItemWidth(-1);
    int flags = ImGuiSliderFlags.NoInput | (max - min > 1000 ? ImGuiSliderFlags.Logarithmic : 0);
    placed(
        label,
        ImGui.sliderInt(
            "##" + label, edited, min, max, " ", flags | ImGuiSliderFlags.NoRoundToFormat));
    return edited[0];
  }

  /** Shows a slider of a given width, with a caption inside it. */
  public int scrubber(String id, float width, int value, int min, int max, String caption) {
    int[] edited = {value};
    ImGui.setNextItemWidth(width);
    int flags = ImGuiSliderFlags.NoInput | ImGuiSliderFlags.NoRoundToFormat;
    placed(id, ImGui.sliderInt("##" + id, edited, min, max, caption.replace("%", "%%"), flags));
    return edited[0];
  }

  /** Shows a line of text to edit. */
  public String field(String id, String value) {
    ImString edited = new ImString(value, LONGEST_FIELD);
    ImGui.setNextItemWidth(-1);
    return placed(id, ImGui.inputText("##" + id, edited)) ? edited.get() : value;
  }

  /** Returns the middle of a widget of this frame. */
  public Optional<Vector2f> find(String label) {
    return Optional.ofNullable(places.get(label));
  }

  void beginFrame() {
    places.clear();
  }

  private static float columnWidth(int columns) {
    float gaps = ImGui.getStyle().getItemSpacingX() * (columns - 1);
    return (float) Math.floor((ImGui.getContentRegionAvailX() - gaps) / columns);
  }

  private boolean placed(String label, boolean result) {
    places.put(
        label,
        new Vector2f(ImGui.getItemRectMinX(), ImGui.getItemRectMinY())
            .add(ImGui.getItemRectMaxX(), ImGui.getItemRectMaxY())
            .mul(0.5f));
    return result;
  }
}
