package dev.bustle.viewer.input;

import java.nio.file.Path;

/** Something that the player did. Devices post these to {@link Input}, and so can a test. */
public sealed interface Event {
  /** A key, button or half of an axis, by its {@link Controls name}, from 0, up, to 1, down. */
  record Control(String name, float value) implements Event {}

  /** The pointer's place, in points from the top left. */
  record Move(float x, float y) implements Event {}

  /** Notches of the wheel, away from the player. */
  record Wheel(float notches) implements Event {}

  record Typed(int codePoint) implements Event {}

  record Drop(Path file) implements Event {}
}
