package dev.bustle.polarity.window;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.ui.Canvas;
import java.util.List;

/** The card that teaches the controls and the rules, beside the menu and the pause menu. */
final class Lessons {
  private static final float WIDTH = 560;
  private static final float HEIGHT = 300;
  private static final float MARGIN = 24;

  /** What the menu takes at the left. */
  private static final float MENU_WIDTH = 480;

  private static final List<List<String>> RULES =
      List.of(
          List.of("Polarity", "Only the opposite one hurts you. It hurts enemies doubly."),
          List.of("Beam", "It joins ships of opposite polarity. Shorter is stronger."),
          List.of("Scrap", "The beam's kills cling to it. Both switch at once to launch them."),
          List.of("Gates", "Take a core's opposite polarity, and tow it to its socket."),
          List.of("Rescue", "Reach a wreck with the beam in 3 s, and hold it for 3 s."),
          List.of("Guns", "They overheat under constant fire."));

  private final Window window;
  private final List<Pilot> pilots;
  private float scale;
  private float left;
  private float top;

  Lessons(Window window, List<Pilot> pilots) {
    this.window = window;
    this.pilots = pilots;
  }

  void show() {
    scale = Math.min(1, (window.width() - MENU_WIDTH - 2 * MARGIN) / WIDTH);
    if (scale < 0.4f) {
      return;
    }
    left = window.width() - MARGIN - scale * WIDTH;
    top = window.height() - 2 * MARGIN - scale * HEIGHT;
    window.canvas().box(left, top, scale * WIDTH, scale * HEIGHT, 10, 0xd80d111a);
    row(0, Colours.DIM_TEXT, "", "Move", "Fire", "Switch polarity");
    for (int seat = 0; seat < 2; seat++) {
      Pilot pilot = pilots.get(seat);
      row(
          1 + seat,
          Colours.TEXT,
          "Ship " + (seat + 1),
          pilot.directions(),
          pilot.fire().key(),
          pilot.flip().key());
    }
    row(3, Colours.TEXT, "Gamepads", "Left stick", "A or RT", "B or LB");
    for (int rule = 0; rule < RULES.size(); rule++) {
      row(4.7f + rule, Colours.TEXT, RULES.get(rule).get(0), RULES.get(rule).get(1));
    }
    row(11, Colours.DIM_TEXT, "", "Escape pauses.   F1 changes the controls.   F8 mutes.");
  }

  private void row(float line, int colour, String heading, String... cells) {
    float y = top + scale * (16 + 23 * line);
    window.canvas().text(heading, left + scale * 20, y, scale * Canvas.SMALL, Colours.ACCENT);
    for (int cell = 0; cell < cells.length; cell++) {
      window
          .canvas()
          .text(cells[cell], left + scale * (110 + 130 * cell), y, scale * Canvas.SMALL, colour);
    }
  }
}
