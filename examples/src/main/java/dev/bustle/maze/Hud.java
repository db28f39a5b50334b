package dev.bustle.maze;

import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.ui.Canvas;
import dev.bustle.viewer.ui.Panel;
import java.util.stream.IntStream;

/** The timer, a dial of the layers, and a line that says what to do. */
final class Hud {
  private static final float DIAL_RADIUS = 30;
  private static final int MOST_RINGS = 6;
  private static final int PLATE = 0xd80d111a;

  private final Window window;
  private final Keys keys;

  Hud(Window window, Keys keys) {
    this.window = window;
    this.keys = keys;
  }

  static String time(double seconds) {
    long tenths = (long) (10 * seconds);
    return Panel.format("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
  }

  void draw(Round round, boolean flying) {
    Canvas canvas = window.canvas();
    Walk walk = round.walk();
    float left = window.width() / 2 - 110;
    canvas.box(left, 12, 220, 2 * DIAL_RADIUS + 16, 14, PLATE);
    drawDial(walk, left + DIAL_RADIUS + 12, 20 + DIAL_RADIUS);
    canvas.text(time(walk.seconds()), left + 92, 22, 32, Colours.TEXT);
    String layer = "Layer " + (walk.layer() + 1) + " of " + walk.maze().layers();
    canvas.text(layer, left + 93, 59, Canvas.SMALL, Palette.of(walk.layer()).glow());
    String prompt = prompt(round, flying);
    if (!prompt.isEmpty()) {
      float width = canvas.widthOf(prompt, 20) + 36;
      float y = window.height() - 70;
      canvas.box((window.width() - width) / 2, y - 19, width, 38, 19, PLATE);
      canvas.centred(prompt, window.width() / 2, y, 20, Colours.TEXT);
    }
  }

  private void drawDial(Walk walk, float x, float y) {
    int layers = walk.maze().layers();
    int rings = Math.min(MOST_RINGS, layers);
    for (int ring = 0; ring < rings; ring++) {
      boolean current = ring == walk.layer() * rings / layers;
      int colour = Palette.of(current ? walk.layer() : ring).glow();
      float radius = DIAL_RADIUS - 2 - ring * (DIAL_RADIUS - 6) / rings;
      window
          .canvas()
          .ring(x, y, radius, current ? 4 : 1.5f, Colours.fade(colour, current ? 1 : 0.4f));
    }
    window.canvas().disc(x, y, 3.5f, Palette.GOAL);
  }

  private String prompt(Round round, boolean flying) {
    MazeNavigator at = round.walk().navigator();
    if (round.walk().isSolved()) {
      return "";
    }
    if (flying) {
      return "Flying. " + keys.fly.key() + " goes back.";
    }
    if (round.isWatching()) {
      return "The explorer is playing. Move to take over.";
    }
    int stairs = Player.stairsFrom(at);
    if (stairs != Maze.NONE) {
      String how =
          keys.stairs.key() + (stairs == at.maze().down(at.node()) ? " to descend" : " to climb");
      return IntStream.of(round.hint()).anyMatch(step -> step == stairs)
          ? "This is the way. " + how
          : how;
    }
    if (at.walked() == 0) {
      String aim =
          at.maze().layers() == 1 ? "the golden gem." : "the wells that lead to the centre.";
      return "Move with " + keys.moves() + ", and find " + aim;
    }
    return "";
  }
}
