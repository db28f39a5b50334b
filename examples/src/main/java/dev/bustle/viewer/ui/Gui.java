package dev.bustle.viewer.ui;

import static java.util.Objects.requireNonNull;

import dev.bustle.viewer.input.Controls;
import dev.bustle.viewer.input.Event;
import imgui.ImFont;
import imgui.ImGui;
import imgui.ImGuiIO;
import imgui.flag.ImGuiKey;
import imgui.gl3.ImGuiImplGl3;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A window's Dear ImGui: its fonts and theme, its input, and its frames. */
public final class Gui implements AutoCloseable {
  private static final Map<String, Integer> EDITING_KEYS =
      Map.of(
          "Backspace", ImGuiKey.Backspace,
          "Delete", ImGuiKey.Delete,
          "Left", ImGuiKey.LeftArrow,
          "Right", ImGuiKey.RightArrow,
          "Home", ImGuiKey.Home,
          "End", ImGuiKey.End,
          "Enter", ImGuiKey.Enter,
          "Escape", ImGuiKey.Escape);

  private final ImGuiImplGl3 renderer = new ImGuiImplGl3();
  private final Panel panel = new Panel();
  private final Canvas canvas;

  public Gui(float scale) {
    ImGui.createContext();
    ImGuiIO io = ImGui.getIO();
    io.setIniFilename(null);
    io.setConfigInputTrickleEventQueue(false);
    io.setFontGlobalScale(1 / scale);
    canvas =
        new Canvas(
            font("Regular", Canvas.SMALL * scale),
            font("Medium", Canvas.MEDIUM * scale),
            font("Bold", Canvas.LARGE * scale));
    Theme.apply(ImGui.getStyle());
    renderer.init("#version 330 core");
  }

  /** It goes through a file: from an array, the binding keeps a pointer into the Java heap. */
  private static ImFont font(String weight, float pixels) {
    String name = "/com/formdev/flatlaf/fonts/roboto/Roboto-" + weight + ".ttf";
    try (InputStream bytes = requireNonNull(Gui.class.getResourceAsStream(name), name)) {
      Path file = Files.createTempFile("bustle-font", ".ttf");
      try {
        Files.write(file, bytes.readAllBytes());
        return ImGui.getIO().getFonts().addFontFromFileTTF(file.toString(), Math.round(pixels));
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public void begin(List<Event> events, float width, float height, float scale, float seconds) {
    ImGuiIO io = ImGui.getIO();
    io.setDisplaySize(width, height);
    io.setDisplayFramebufferScale(scale, scale);
    io.setDeltaTime(Math.max(1e-4f, seconds));
    for (Event event : events) {
      if (event instanceof Event.Move move) {
        io.addMousePosEvent(move.x(), move.y());
      } else if (event instanceof Event.Wheel wheel) {
        io.addMouseWheelEvent(0, wheel.notches());
      } else if (event instanceof Event.Typed typed) {
        io.addInputCharacter(typed.codePoint());
      } else if (event instanceof Event.Control control) {
        int button = Controls.MOUSE.indexOf(control.name());
        Integer key = EDITING_KEYS.get(control.name());
        if (button >= 0) {
          io.addMouseButtonEvent(button, control.value() > 0);
        } else if (key != null) {
          io.addKeyEvent(key, control.value() > 0);
        }
      }
    }
    renderer.newFrame();
    ImGui.newFrame();
    panel.beginFrame();
  }

  public boolean wantsMouse() {
    return ImGui.getIO().getWantCaptureMouse();
  }

  public boolean wantsKeys() {
    return ImGui.getIO().getWantTextInput();
  }

  public void end() {
    ImGui.render();
    renderer.renderDrawData(ImGui.getDrawData());
  }

  public Canvas canvas() {
    return canvas;
  }

  public Panel panel() {
    return panel;
  }

  @Override
  public void close() {
    renderer.shutdown();
    ImGui.destroyContext();
  }
}
