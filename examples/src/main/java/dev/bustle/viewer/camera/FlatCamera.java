package dev.bustle.viewer.camera;

import dev.bustle.viewer.Window;
import org.joml.Vector2f;
import org.joml.Vector2fc;

/** A camera on a rectangle of a flat world, which keeps its shape in any window. */
public final class FlatCamera {
  private static final float CLOSEST_ZOOM = 256;

  private static final float LEAST_POINTS = 100;

  private final Window window;
  private final Camera camera;

  /** 1 where y grows down the screen, and -1 where it grows up. */
  private final float down;

  private final Vector2f centre = new Vector2f();
  private final Vector2f size = new Vector2f(1, 1);

  /** How far the player has moved the view, and how much closer. */
  private final Vector2f shift = new Vector2f();

  private float zoom = 1;
  private Window.Margins margins = Window.Margins.NONE;

  public FlatCamera(Window window, boolean yGrowsDown) {
    this.window = window;
    camera = new Camera(window);
    down = yGrowsDown ? 1 : -1;
  }

  /** Fits a rectangle, given by its middle, into the window. Call it in every frame. */
  public void show(float x, float y, float width, float height) {
    centre.set(x, y);
    size.set(width, height);
    aim();
  }

  /** Fits the rectangle between the panels, from the next {@link #show} on. */
  public void keepClearOf(Window.Margins margins) {
    this.margins = margins;
  }

  /** Zooms in by a factor, keeping in place what is at a point of the screen. */
  public void zoom(float factor, Vector2fc screen) {
    Vector2f before = toWorld(screen);
    zoom = Math.max(1, Math.min(CLOSEST_ZOOM, zoom * factor));
    shift.add(before.sub(toWorld(screen)));
    aim();
  }

  /** Drags the world by some points. */
  public void pan(float x, float y) {
    shift.sub(x / pointsPerUnit(), down * y / pointsPerUnit());
    aim();
  }

  public float pointsPerUnit() {
    float width = Math.max(LEAST_POINTS, window.width() - margins.left() - margins.right());
    float height = Math.max(LEAST_POINTS, window.height() - margins.top() - margins.bottom());
    return zoom * Math.min(width / size.x, height / size.y);
  }

  public Vector2f toWorld(Vector2fc screen) {
    return new Vector2f(screen)
        .sub(
            (window.width() + margins.left() - margins.right()) / 2,
            (window.height() + margins.top() - margins.bottom()) / 2)
        .mul(1 / pointsPerUnit(), down / pointsPerUnit())
        .add(centre)
        .add(shift);
  }

  public Vector2f toScreen(float x, float y) {
    Vector2f screen = new Vector2f();
    camera.toScreen(x, y, 0, screen);
    return screen;
  }

  public Camera camera() {
    return camera;
  }

  private void aim() {
    Vector2f slack = new Vector2f(size).mul(0.5f - 0.5f / zoom);
    shift.min(slack).max(slack.negate());
    Vector2f topLeft = toWorld(new Vector2f());
    Vector2f bottomRight = toWorld(new Vector2f(window.width(), window.height()));
    camera.lookAtPlane(topLeft.x, bottomRight.x, bottomRight.y, topLeft.y);
  }
}
