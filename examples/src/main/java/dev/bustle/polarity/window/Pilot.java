package dev.bustle.polarity.window;

import dev.bustle.polarity.state.Helm;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import java.util.List;

/** One player's keys and gamepad. */
record Pilot(Action left, Action right, Action up, Action down, Action fire, Action flip) {
  static Pilot first(Input input) {
    return of(input, 1, "A D W S", List.of("Space", "F"), List.of("E", "G"));
  }

  static Pilot second(Input input) {
    return of(input, 2, "Left Right Up Down", List.of("K", "Num0"), List.of("L", "Num."));
  }

  private static Pilot of(
      Input input, int number, String directions, List<String> fire, List<String> flip) {
    String ship = "Ship " + number + " ";
    String pad = "Pad" + number + " ";
    String[] keys = directions.split(" ", -1);
    return new Pilot(
        input.action(ship + "left", keys[0], pad + "LeftX-", pad + "Left"),
        input.action(ship + "right", keys[1], pad + "LeftX+", pad + "Right"),
        input.action(ship + "up", keys[2], pad + "LeftY-", pad + "Up"),
        input.action(ship + "down", keys[3], pad + "LeftY+", pad + "Down"),
        input.action(ship + "fire", fire.get(0), fire.get(1), pad + "A", pad + "RT"),
        input.action(ship + "switch", flip.get(0), flip.get(1), pad + "B", pad + "LB"));
  }

  /** Returns what is held, and takes the presses since the last call. */
  Helm take() {
    boolean tapped = fire.takePress();
    return Helm.of(
        Action.axis(left, right), Action.axis(down, up), tapped || fire.held(), flip.takePress());
  }

  String directions() {
    String keys = String.join(" ", up.key(), left.key(), down.key(), right.key());
    return keys.equals("Up Left Down Right") ? "Arrows" : keys;
  }
}
