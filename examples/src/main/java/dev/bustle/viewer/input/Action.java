package dev.bustle.viewer.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Something that a player can do, whichever controls it is bound to. */
public final class Action {
  private static final float THRESHOLD = 0.5f;

  private final String name;
  private final List<String> defaults;
  private final Map<String, Float> values = new HashMap<>();
  private List<String> controls;
  private boolean pressed;
  private boolean released;
  private boolean untaken;

  Action(String name, List<String> defaults) {
    this.name = name;
    this.defaults = defaults;
    controls = defaults;
  }

  /** Returns -1 to 1 from two opposed actions. */
  public static float axis(Action negative, Action positive) {
    return positive.value() - negative.value();
  }

  /** Returns 0 to 1. A tap that began and ended within this frame counts as 1. */
  public float value() {
    return pressed && released ? 1 : level();
  }

  public boolean held() {
    return value() >= THRESHOLD;
  }

  /** Returns whether it went down in this frame. */
  public boolean pressed() {
    return pressed;
  }

  /** Returns whether it came up in this frame. */
  public boolean released() {
    return released;
  }

  /** Returns whether this frame's movement of the pointer was made while it was down. */
  public boolean isDragging() {
    return !pressed && (released || held());
  }

  /** Returns whether it went down since the last call. Ticks use this, as a frame may have none. */
  public boolean takePress() {
    boolean was = untaken;
    untaken = false;
    return was;
  }

  public String name() {
    return name;
  }

  public List<String> controls() {
    return controls;
  }

  /** Returns its first control, for help lines. */
  public String key() {
    return controls.isEmpty() ? "(unbound)" : controls.get(0);
  }

  List<String> defaults() {
    return defaults;
  }

  void bind(List<String> controls) {
    this.controls = List.copyOf(controls);
    values.clear();
  }

  void beginFrame() {
    pressed = false;
    released = false;
  }

  void set(String control, float value) {
    if (controls.contains(control) || controls.contains(Controls.onAnyPad(control))) {
      boolean wasDown = level() >= THRESHOLD;
      values.put(control, value);
      boolean down = level() >= THRESHOLD;
      pressed |= down && !wasDown;
      untaken |= down && !wasDown;
      released |= wasDown && !down;
    }
  }

  private float level() {
    float level = 0;
    for (float value : values.values()) {
      level = Math.max(level, value);
    }
    return level;
  }
}
