package dev.bustle.viewer.input;

import static org.lwjgl.glfw.GLFW.*;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names of controls.
 *
 * <p>A key is named after its place on a US keyboard: {@code W}, {@code 1}, {@code F3}, {@code
 * Space}, {@code Left}, {@code RightShift}, or {@code Ctrl+Z}. The mouse has {@code MouseLeft},
 * {@code MouseRight} and {@code MouseMiddle}. {@code Pad A} is on any gamepad, and {@code Pad2 A}
 * on the second. Half of a stick's axis is {@code Pad LeftX+}, y growing downwards.
 */
public final class Controls {
  static final String CTRL = "Ctrl+";
  static final int PADS = 4;

  /** These three are in GLFW's order. */
  public static final List<String> MOUSE = List.of("MouseLeft", "MouseRight", "MouseMiddle");

  static final List<String> PAD_BUTTONS =
      words("A B X Y LB RB Back Start Guide LeftStick RightStick Up Right Down Left");
  static final List<String> PAD_AXES =
      words("LeftX- LeftX+ LeftY- LeftY+ RightX- RightX+ RightY- RightY+ LT RT");

  private static final Map<Integer, String> KEYS = new HashMap<>();
  private static final Map<String, String> BY_LOWER_CASE = new HashMap<>();

  static {
    "',-./0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`"
        .chars()
        .forEach(key -> KEYS.put(key, Character.toString(key)));
    nameKeysFrom(GLFW_KEY_SPACE, "Space");
    nameKeysFrom(
        GLFW_KEY_ESCAPE,
        "Escape Enter Tab Backspace Insert Delete Right Left Down Up PageUp PageDown Home End");
    nameKeysFrom(GLFW_KEY_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12");
    nameKeysFrom(
        GLFW_KEY_KP_0,
        "Num0 Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num. Num/ Num* Num- Num+ NumEnter");
    nameKeysFrom(
        GLFW_KEY_LEFT_SHIFT,
        "LeftShift LeftCtrl LeftAlt LeftSuper RightShift RightCtrl RightAlt RightSuper");
    KEYS.values().forEach(key -> know(List.of(key, CTRL + key)));
    know(MOUSE);
    for (int pad = 0; pad <= PADS; pad++) {
      String prefix = pad == 0 ? "Pad " : "Pad" + pad + " ";
      know(Stream.concat(PAD_BUTTONS.stream(), PAD_AXES.stream()).map(prefix::concat).toList());
    }
  }

  private Controls() {}

  /** Returns a name as it is spelt here, or throws if there is no such control. */
  public static String checked(String name) {
    String known = BY_LOWER_CASE.get(name.strip().toLowerCase(Locale.ROOT));
    if (known == null) {
      throw new IllegalArgumentException(
          "\"%s\" is not a control. Use a name such as W, Space, Ctrl+Z, MouseLeft or Pad A."
              .formatted(name));
    }
    return known;
  }

  static @Nullable String key(int glfwKey) {
    return KEYS.get(glfwKey);
  }

  static boolean isPad(String name) {
    return name.startsWith("Pad");
  }

  /** Returns the name of a numbered gamepad's control on any gamepad. */
  static String onAnyPad(String name) {
    return isPad(name) ? "Pad" + name.substring(name.indexOf(' ')) : name;
  }

  private static void nameKeysFrom(int first, String names) {
    for (String name : words(names)) {
      KEYS.put(first++, name);
    }
  }

  private static void know(List<String> names) {
    names.forEach(name -> BY_LOWER_CASE.put(name.toLowerCase(Locale.ROOT), name));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }
}
