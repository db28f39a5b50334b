package dev.bustle.viewer.camera;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import org.joml.Vector2f;

/** Lets the player pan and zoom a {@link FlatCamera}. */
public final class FlatSteering {
  private static final float POINTS_PER_SECOND = 700;

  private final Window window;
  private final FlatCamera view;
  private final PanZoomKeys keys;
  private final Action drag;

  public FlatSteering(Window window, FlatCamera view) {
    this.window = window;
    this.view = view;
    keys = new PanZoomKeys(window.input());
    drag = window.input().action("Drag to pan", "MouseMiddle");
  }

  /** Obeys this frame's input. */
  public void update(float seconds) {
    Input input = window.input();
    float points = POINTS_PER_SECOND * seconds;
    view.pan(-keys.across() * points, -keys.back() * points);
    if (drag.isDragging()) {
      view.pan(input.movement().x(), input.movement().y());
    }
    view.zoom(
        1 / keys.distanceFactor(seconds), new Vector2f(window.width(), window.height()).div(2));
    view.zoom((float) Math.pow(1.25, input.wheel()), input.pointer());
  }

  public String help() {
    return "Wheel zoom   " + keys.help();
  }
}
