package dev.bustle.viewer.camera;

import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;

/** The keys and sticks that move any camera. */
final class PanZoomKeys {
  private final Action left;
  private final Action right;
  private final Action ahead;
  private final Action back;
  private final Action closer;
  private final Action farther;

  PanZoomKeys(Input input) {
    left = input.action("Pan left", "A", "Left", "Pad LeftX-");
    right = input.action("Pan right", "D", "Right", "Pad LeftX+");
    ahead = input.action("Pan ahead", "W", "Up", "Pad LeftY-");
    back = input.action("Pan back", "S", "Down", "Pad LeftY+");
    closer = input.action("Zoom in", "PageUp", "Pad RT");
    farther = input.action("Zoom out", "PageDown", "Pad LT");
  }

  float across() {
    return Action.axis(left, right);
  }

  float back() {
    return Action.axis(ahead, back);
  }

  float distanceFactor(float seconds) {
    return (float) Math.exp(1.8f * seconds * Action.axis(closer, farther));
  }

  String help() {
    return ahead.key() + left.key() + back.key() + right.key() + " pan";
  }
}
