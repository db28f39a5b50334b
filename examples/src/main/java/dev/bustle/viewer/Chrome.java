package dev.bustle.viewer;

import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import dev.bustle.viewer.ui.Canvas;
import dev.bustle.viewer.ui.Panel;
import java.util.List;

/** All that every window has round its scene: panels, the help line, and their keys. */
final class Chrome {
  private static final float HELP_HEIGHT = 24;
  private static final float HELP_SIZE = 14;
  private static final float MARGIN = 10;
  private static final float PANEL_WIDTH = 216;
  private static final float OVERLAY_WIDTH = 256;
  private static final float BARS_HEIGHT = 96;
  private static final float GAME_HELP_SECONDS = 6;

  private final Window window;
  private final Scene scene;
  private final String name;
  private final Panel panel;
  private final Transport transport;
  private final Overlay overlay;
  private final Action controlsKey;
  private final Action panelsKey;
  private final Action overlayKey;
  private final Action muteKey;
  private final Action quitKey;
  private boolean controlsShown;
  private boolean panelsShown;
  private boolean overlayShown;
  private float age;

  Chrome(Window window, Scene scene, String name, Panel panel, Overlay overlay) {
    this.window = window;
    this.scene = scene;
    this.name = name;
    this.panel = panel;
    this.overlay = overlay;
    Input input = window.input();
    transport = new Transport(input, window.playback(), scene.isGame());
    controlsKey = input.action("Controls", "F1");
    panelsKey = input.action("Panels", "F2");
    overlayKey = input.action("Overlay", "F3");
    muteKey = input.action("Sound on or off", "F8");
    quitKey =
        scene.isGame() ? input.action("Quit", "Ctrl+Q") : input.action("Quit", "Escape", "Ctrl+Q");
    panelsShown = !scene.isGame();
    overlayShown = !scene.isGame();
  }

  /** Obeys the keys, and returns whether time may pass in this frame. */
  boolean update(float seconds) {
    age += seconds;
    controlsShown ^= controlsKey.pressed();
    panelsShown ^= panelsKey.pressed();
    overlayShown ^= overlayKey.pressed();
    if (muteKey.pressed()) {
      window.notices().say(window.speaker().toggle() ? "Sound is on." : "Sound is off.");
    }
    if (quitKey.pressed()) {
      window.close();
    }
    overlay.update(overlayShown);
    window.margins(
        new Window.Margins(
            panelsShown ? PANEL_WIDTH + 2 * MARGIN : 0,
            panelsShown ? MARGIN : 0,
            overlayShown ? OVERLAY_WIDTH + 2 * MARGIN : 0,
            panelsShown ? BARS_HEIGHT : 0));
    return transport.update(seconds) && !(controlsShown && scene.isGame());
  }

  void draw(float seconds) {
    Simulation simulation = window.playback().simulation();
    boolean showsHelp =
        panelsShown
            || window.playback().isPaused()
            || (scene.isGame() && !scene.teachesItsControls() && age < GAME_HELP_SECONDS);
    float floor = window.height() - MARGIN - (showsHelp ? helpLine() : 0);
    if (panelsShown) {
      panel.show(
          "Bustle " + name, MARGIN, MARGIN, 0, PANEL_WIDTH, floor - 56, () -> scene.panel(panel));
      if (simulation != null) {
        panel.bar("Time", window.width() / 2, floor, () -> transport.bar(panel, simulation));
      }
    }
    if (overlayShown) {
      float right = window.width() - MARGIN;
      panel.show(
          "Overlay", right, MARGIN, 1, OVERLAY_WIDTH, floor - 56, () -> overlay.fill(panel, scene));
    }
    if (controlsShown) {
      panel.show("Controls", window.width() / 2, MARGIN, 0.5f, 400, floor - MARGIN, this::controls);
    } else {
      window.input().rebind(null);
    }
    window.notices().draw(panel, window.width(), floor - 50, seconds);
  }

  /** Draws the help, on two lines where one is too short, and returns its height. */
  private float helpLine() {
    Canvas canvas = window.canvas();
    String common =
        "%s   %s controls   %s panels   %s overlay"
            .formatted(transport.help(), controlsKey.key(), panelsKey.key(), overlayKey.key());
    String both = scene.help() + "   |   " + common;
    float room = window.width() - 2 * MARGIN;
    List<String> lines =
        canvas.widthOf(both, HELP_SIZE) <= room ? List.of(both) : List.of(scene.help(), common);
    float height = HELP_HEIGHT + (lines.size() - 1) * (HELP_SIZE + 3);
    canvas.box(0, window.height() - height, window.width(), height, 0, 0xc80d111a);
    float y = window.height() - height + HELP_HEIGHT / 2;
    for (String line : lines) {
      float size = canvas.sizeToFit(line, HELP_SIZE, room);
      canvas.centred(line, window.width() / 2, y, size, Colours.DIM_TEXT);
      y += HELP_SIZE + 3;
    }
    return height;
  }

  private void controls() {
    Input input = window.input();
    panel.note("Click an action, then press a key or a button. Escape cancels.");
    if (panel.button("Restore the defaults")) {
      input.restoreDefaults();
    }
    for (Action action : input.actions()) {
      String bound =
          input.isRebinding(action) ? "press it now" : String.join(", ", action.controls());
      if (panel.row(action.name(), bound)) {
        input.rebind(action);
      }
    }
  }
}
