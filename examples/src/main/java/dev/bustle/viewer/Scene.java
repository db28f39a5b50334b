package dev.bustle.viewer;

import dev.bustle.viewer.ui.Panel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a window shows. Each frame calls {@link #update}, the ticks that are due, then the rest. */
public interface Scene {
  /** Returns what the window steps, or null as in a menu. A new instance has a new history. */
  @Nullable Simulation simulation();

  /** Reads input and moves cameras. The seconds are real ones, which go on during a pause. */
  default void update(float seconds) {}

  /**
   * Draws on a cleared screen.
   *
   * @param alpha how far to draw from the state before the last tick, 0, to the one after it, 1
   */
  void draw(float alpha);

  /** Returns the scene's part of the help line. */
  String help();

  /** Fills the panel on the left. */
  default void panel(Panel panel) {}

  /** Fills the overlay's inspector. */
  default void inspect(Panel panel) {}

  /** Takes a file that was dropped on the window, and returns false if it has no use for files. */
  default boolean drop(Path file) {
    return false;
  }

  /** A game starts with its panels hidden, and keeps Space and Escape for itself. */
  default boolean isGame() {
    return false;
  }

  /** Such a game starts without the help line too, as its own menus give the controls. */
  default boolean teachesItsControls() {
    return false;
  }
}
