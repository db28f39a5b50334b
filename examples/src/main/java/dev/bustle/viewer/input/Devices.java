package dev.bustle.viewer.input;

import static org.lwjgl.glfw.GLFW.*;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.lwjgl.glfw.GLFWDropCallback;
import org.lwjgl.glfw.GLFWGamepadState;

/** Posts what GLFW reports of the keyboard, mouse and gamepads. */
public final class Devices {
  private final Input input;
  private final GLFWGamepadState state = GLFWGamepadState.create();
  private final List<Gamepad> pads =
      IntStream.rangeClosed(1, Controls.PADS).mapToObj(Gamepad::new).toList();

  public Devices(long window, Input input, DoubleSupplier pointsPerCursorUnit) {
    this.input = input;
    glfwSetKeyCallback(
        window,
        (unused, key, scancode, action, modifiers) -> {
          String name = Controls.key(key);
          if (name != null && action != GLFW_REPEAT) {
            input.post(new Event.Control(name, action == GLFW_PRESS ? 1 : 0));
          }
        });
    glfwSetMouseButtonCallback(
        window,
        (unused, button, action, modifiers) -> {
          if (button < Controls.MOUSE.size()) {
            input.post(new Event.Control(Controls.MOUSE.get(button), action == GLFW_PRESS ? 1 : 0));
          }
        });
    glfwSetCursorPosCallback(
        window,
        (unused, x, y) -> {
          double points = pointsPerCursorUnit.getAsDouble();
          input.post(new Event.Move((float) (x * points), (float) (y * points)));
        });
    glfwSetScrollCallback(window, (unused, x, y) -> input.post(new Event.Wheel((float) y)));
    glfwSetCharCallback(window, (unused, codePoint) -> input.post(new Event.Typed(codePoint)));
    glfwSetDropCallback(
        window,
        (unused, count, names) -> {
          for (int i = 0; i < count; i++) {
            drop(GLFWDropCallback.getName(names, i));
          }
        });
  }

  private void drop(String name) {
    try {
      input.post(new Event.Drop(Path.of(name)));
    } catch (InvalidPathException e) {
      // The locale cannot spell the name. The scene then reports a file that is not there.
      input.post(new Event.Drop(Path.of(name.replaceAll("[^ -~]", "_"))));
    }
  }

  /** Gamepads are numbered from 1, in the system's order. */
  public void poll() {
    glfwPollEvents();
    int found = 0;
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && found < pads.size(); id++) {
      if (glfwGetGamepadState(id, state)) {
        pads.get(found++).read(state.buttons(), state.axes(), input);
      }
    }
    pads.subList(found, pads.size()).forEach(pad -> pad.unplug(input));
  }
}
