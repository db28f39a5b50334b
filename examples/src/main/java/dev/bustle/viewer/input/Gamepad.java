package dev.bustle.viewer.input;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.Stream;

/** Turns the states of one gamepad into events. */
final class Gamepad {
  private static final float DEAD_ZONE = 0.2f;
  private static final int STICK_AXES = 4;

  private final List<String> names;
  private final float[] values;

  Gamepad(int number) {
    names =
        Stream.concat(Controls.PAD_BUTTONS.stream(), Controls.PAD_AXES.stream())
            .map(name -> "Pad" + number + " " + name)
            .toList();
    values = new float[names.size()];
  }

  /** The buffers are in GLFW's order, where a trigger rests at -1. */
  void read(ByteBuffer buttons, FloatBuffer axes, Input input) {
    int control = 0;
    for (; control < Controls.PAD_BUTTONS.size(); control++) {
      set(control, buttons.get(control), input);
    }
    for (int axis = 0; axis < axes.limit(); axis++) {
      if (axis < STICK_AXES) {
        set(control++, -axes.get(axis), input);
        set(control++, axes.get(axis), input);
      } else {
        set(control++, (axes.get(axis) + 1) / 2, input);
      }
    }
  }

  void unplug(Input input) {
    for (int control = 0; control < values.length; control++) {
      set(control, 0, input);
    }
  }

  private void set(int control, float raw, Input input) {
    float value = Math.max(0, (raw - DEAD_ZONE) / (1 - DEAD_ZONE));
    if (value != values[control]) {
      values[control] = value;
      input.post(new Event.Control(names.get(control), value));
    }
  }
}
