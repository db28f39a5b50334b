package dev.bustle.polarity.window;

import dev.bustle.polarity.drawing.Palette;
import dev.bustle.polarity.state.Arena;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.ui.Canvas;
import java.util.List;

/** The card that teaches the controls and the rules, beside the menu and the pause menu. */
final class Lessons {
  private static final float WIDTH = 900;
  private static final float HEIGHT = 196;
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

  private float left;
  private float top;

  Lessons(Window window, List<Pilot> pilots) {
    this.window = window;
    this.pilots = pilots;
  }

  /** Returns the room that the menu and the card take. */
  Window.Margins margins() {
    return new Window.Margins(MENU_WIDTH + MARGIN, MARGIN, MARGIN, 3 * MARGIN + scale() * HEIGHT);
  }

  private float scale() {
    return Arena.clamp((window.width() - MENU_WIDTH - 2 * MARGIN) / WIDTH, 0.2f, 1.13f);
  }

  void show() {
    float scale = scale();
    left = (window.width() + MENU_WIDTH - scale * WIDTH) / 2;
    top = window.height() - 2 * MARGIN - scale * HEIGHT;
    window.canvas().box(left, top, scale * WIDTH, scale * HEIGHT, 10, 0xff171d2c);
    controls(0, Colours.DIM_TEXT, "", "Move", "Fire", "Switch");
    for (int seat = 0; seat < 2; seat++) {
      Pilot pilot = pilots.get(seat);
      controls(
          1 + seat,
          Palette.ofSeat(seat),
          "Ship " + (seat + 1),
          pilot.directions(),
          pilot.fire().key(),
          pilot.flip().key());
    }
    controls(3, Colours.TEXT, "Gamepad", "Left stick", "A or RT", "B or LB");
    write("Escape pauses. F1 changes the controls.", 20, 5, Colours.DIM_TEXT);
    for (int rule = 0; rule < RULES.size(); rule++) {
      write(RULES.get(rule).get(0), 375, rule, Colours.ACCENT);
      write(RULES.get(rule).get(1), 445, rule, Colours.TEXT);
    }
  }

  private void controls(int line, int colour, String... cells) {
    for (int cell = 0; cell < cells.length; cell++) {
      write(cells[cell], 20 + 85 * cell, line, colour);
    }
  }

  private void write(String text, float x, int line, int colour) {
    window
        .canvas()
        .text(
            text,
            left + scale() * x,
            top + scale() * (20 + 28 * line),
            scale() * Canvas.SMALL,
            colour);
  }
}
