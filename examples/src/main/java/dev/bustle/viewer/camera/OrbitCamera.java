package dev.bustle.viewer.camera;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A strategy game's camera: it circles a point, pans over the ground, and zooms to the pointer. */
public final class OrbitCamera {
  private static final Vector3fc UP = new Vector3f(0, 1, 0);
  private static final float NEAREST = 2.5f;
  private static final float RADIANS_PER_POINT = 0.006f;

  private final Camera camera;
  private final Input input;
  private final PanZoomKeys keys;
  private final Action turnLeft;
  private final Action turnRight;
  private final Action raise;
  private final Action lower;

  private final Action drag;
  private final Action dragPans;
  private final Vector3f focus = new Vector3f();
  private final Vector3f lowest = new Vector3f();
  private final Vector3f highest = new Vector3f();
  private final float extent;
  private float distance;
  private float yaw;
  private float zSign = 1;
  private float pitch = 0.9f;

  /** The point that it circles stays within a box, which it starts by showing whole. */
  public OrbitCamera(Window window, Vector3fc min, Vector3fc max) {
    camera = new Camera(window);
    input = window.input();
    keys = new PanZoomKeys(input);
    turnLeft = input.action("Orbit left", "Q", "Pad RightX-");
    turnRight = input.action("Orbit right", "E", "Pad RightX+");
    raise = input.action("Orbit up", "R", "Pad RightY-");
    lower = input.action("Orbit down", "F", "Pad RightY+");

    drag = input.action("Drag to orbit", "MouseMiddle");
    dragPans = input.action("Pan while dragging", "LeftShift", "RightShift");
    lowest.set(min);
    highest.set(max);
    extent = Math.max(NEAREST, min.distance(max));
    showAll();
  }

  /** Shows a left-handed world, in which +z is ahead at a yaw of 0. */
  public void mirror(boolean mirrored) {
    camera.mirror(mirrored);
    zSign = mirrored ? -1 : 1;
    aim();
  }

  public void showAll() {
    place(new Vector3f(lowest).lerp(highest, 0.5f), 1.3f * extent, 0, 0.95f);
  }

  /** Angles are in radians. At a yaw of 0 it looks towards -z, and at a pitch of 0 it is level. */
  public void place(Vector3fc focus, float distance, float yaw, float pitch) {
    this.focus.set(focus);
    this.distance = distance;
    this.yaw = yaw;
    this.pitch = pitch;
    aim();
  }

  /** Obeys this frame's input. */
  public void update(float seconds) {
    pan(keys.across() * seconds * distance, keys.back() * seconds * distance);
    yaw += 1.6f * seconds * Action.axis(turnLeft, turnRight);
    pitch += seconds * Action.axis(lower, raise);
    if (drag.isDragging()) {
      Vector2fc moved = input.movement();
      if (dragPans.held()) {
        float metres = distance / camera.focalLength();
        pan(-moved.x() * metres, -moved.y() * metres / (float) Math.sin(pitch));
      } else {
        yaw -= moved.x() * RADIANS_PER_POINT;
        pitch += moved.y() * RADIANS_PER_POINT;
      }
    }
    distance *= keys.distanceFactor(seconds);
    if (input.wheel() != 0) {
      zoomToPointer((float) Math.pow(0.85, input.wheel()));
    }
    aim();
  }

  private void pan(float across, float backwards) {
    focus.add(new Vector3f(across, 0, backwards).rotateY(yaw).mul(1, 1, zSign));
  }

  private void zoomToPointer(float factor) {
    float next = clampedDistance(distance * factor);
    Vector3f ray = camera.ray(input.pointer());
    if (ray.y < -0.05f) {
      Vector3f ground = ray.mul((focus.y - camera.eye().y()) / ray.y).add(camera.eye());
      focus.lerp(ground, 1 - next / distance);
    }
    distance = next;
  }

  private float clampedDistance(float wanted) {
    return Math.max(NEAREST, Math.min(2.5f * extent, wanted));
  }

  private void aim() {
    distance = clampedDistance(distance);
    pitch = Math.max(0.12f, Math.min(1.55f, pitch));
    focus.max(lowest).min(highest);
    Vector3f eye =
        new Vector3f(0, 0, distance).rotateX(-pitch).rotateY(yaw).mul(1, 1, zSign).add(focus);
    camera.lookAt(eye, focus, UP, distance / 20, 2 * (distance + extent));
  }

  public Camera camera() {
    return camera;
  }

  public Vector3fc focus() {
    return focus;
  }

  public float distance() {
    return distance;
  }

  public String help() {
    return "%s   %s %s or middle drag orbit   Wheel zoom"
        .formatted(keys.help(), turnLeft.key(), turnRight.key());
  }
}
