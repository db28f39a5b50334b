package dev.bustle.maze;

import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;

/** The game's actions, and their default controls. */
final class Keys {
  final Action up;
  final Action down;
  final Action left;
  final Action right;
  final Action stairs;
  final Action marker;
  final Action hint;
  final Action explorer;
  final Action menu;
  final Action turnLeft;
  final Action turnRight;
  final Action tiltUp;
  final Action tiltDown;
  final Action tiltLeft;
  final Action tiltRight;
  final Action drag;
  final Action zoomIn;
  final Action zoomOut;
  final Action fly;
  final Action resetView;

  Keys(Input input) {
    up = input.action("Move up", "W", "Up", "Pad LeftY-");
    left = input.action("Move left", "A", "Left", "Pad LeftX-");
    down = input.action("Move down", "S", "Down", "Pad LeftY+");
    right = input.action("Move right", "D", "Right", "Pad LeftX+");
    stairs = input.action("Descend or climb", "Space", "Pad A");
    marker = input.action("Marker", "M", "Pad X");
    hint = input.action("Hint", "H", "Pad Y");
    explorer = input.action("Watch the explorer", "Tab", "Pad Back");
    menu = input.action("Menu", "Escape", "Pad Start");
    turnLeft = input.action("Rotate left", "Q", "Pad LT");
    turnRight = input.action("Rotate right", "E", "Pad RT");
    tiltUp = input.action("Tilt up", "I", "Pad RightY-");
    tiltLeft = input.action("Tilt left", "J", "Pad RightX-");
    tiltDown = input.action("Tilt down", "K", "Pad RightY+");
    tiltRight = input.action("Tilt right", "L", "Pad RightX+");
    drag = input.action("Tilt by dragging", "MouseLeft", "MouseRight");
    zoomIn = input.action("Zoom in", "X", "Pad Up");
    zoomOut = input.action("Zoom out", "Z", "Pad Down");
    fly = input.action("Fly free", "F", "Pad LB");
    resetView = input.action("Reset the view", "R", "Pad RightStick");
  }

  boolean isMovePressed() {
    return up.pressed() || down.pressed() || left.pressed() || right.pressed();
  }

  String moves() {
    return String.join(" ", up.key(), left.key(), down.key(), right.key());
  }

  String help() {
    return "%s move   %s descend or climb   %s %s rotate   drag tilt   wheel zoom   %s fly   %s marker   %s hint   %s menu"
        .formatted(
            moves(),
            stairs.key(),
            turnLeft.key(),
            turnRight.key(),
            fly.key(),
            marker.key(),
            hint.key(),
            menu.key());
  }
}
