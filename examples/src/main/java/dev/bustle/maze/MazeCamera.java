package dev.bustle.maze;

import static dev.bustle.maze.Vectors.joml;

import dev.bustle.mazes.MazeVector;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.input.Action;
import dev.bustle.viewer.input.Input;
import org.joml.Math;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Faces the floor under the player, or flies free. It eases towards wherever it should be. */
final class MazeCamera {
  private static final float RADIANS_PER_SECOND = 1.9f;
  private static final float RADIANS_PER_POINT = 0.005f;
  private static final float STEEPEST_TILT = 1.15f;
  private static final float RESTING_TILT = -0.22f;
  private static final float NEAREST = 4;
  private static final float EASING_PER_SECOND = 6;

  private static final float MENU_POINTS = 440;

  /** The share by which the view leans towards the centre, to show what lies past an edge. */
  private static final double LEAN = 0.35;

  private final Window window;
  private final Camera camera;
  private final Input input;
  private final Keys keys;
  private final Quaternionf facing = new Quaternionf().rotateY(0.5f).rotateX(-0.45f);
  private final Vector3f focus = new Vector3f();
  private final Vector2f tilt = new Vector2f(0, RESTING_TILT);
  private float distance = 30;
  private float zoom = 1;
  private boolean flying;

  MazeCamera(Window window, Keys keys) {
    this.window = window;
    camera = new Camera(window);
    input = window.input();
    this.keys = keys;
  }

  Camera camera() {
    return camera;
  }

  boolean isFlying() {
    return flying;
  }

  void reset() {
    tilt.set(0, RESTING_TILT);
    zoom = 1;
    flying = false;
  }

  /** Circles a whole layer of the given radius, in the room to the right of a menu. */
  void circle(float radius, float seconds) {
    facing.rotateAxis(0.22f * seconds, 0.45f, 1, 0.15f).normalize();
    float room = Math.max(MENU_POINTS / 2, window.width() - MENU_POINTS);
    float pointsPerMetre = 0.42f * Math.min(room, window.height()) / radius;
    float aside = MENU_POINTS / 2 / pointsPerMetre;
    focus.lerp(facing.transform(new Vector3f(-aside, 0, 0)), easing(seconds));
    aim(radius);
    distance = Math.lerp(distance, camera.focalLength() / pointsPerMetre, easing(seconds));
  }

  void follow(Walk walk, Bearing bearing, float radius, float seconds) {
    flying ^= keys.fly.pressed();
    if (keys.resetView.pressed()) {
      reset();
    }
    float turn = Action.axis(keys.turnLeft, keys.turnRight) * RADIANS_PER_SECOND * seconds;
    float closer = 0.12f * input.wheel() + 1.3f * seconds * Action.axis(keys.zoomOut, keys.zoomIn);
    Vector2f swing = swing(seconds);
    bearing.carryTo(walk.navigator().normal());
    if (flying) {
      fly(swing, turn, closer, (4 + radius) * seconds);
    } else {
      bearing.turn(turn);
      tilt.add(swing);
      tilt.mul(Math.min(1, STEEPEST_TILT / tilt.length()));
      float usual = Math.min(21, 6.5f + 1.35f * radius);
      zoom =
          Math.clamp(NEAREST / usual, 1.5f + 3 * radius / usual, zoom * (float) Math.exp(-closer));
      MazeVector outwards =
          walk.navigator().normal().towards(walk.navigator().position().unit(), LEAN).unit();
      Quaternionf wanted = bearing.on(outwards).rotateY(tilt.x).rotateX(-tilt.y);
      facing.slerp(wanted, easing(seconds)).normalize();
      // From afar the whole face matters, and from near the player.
      float towardsPlayer = Math.clamp(0.55f, 1, 1.25f - 0.16f * usual * zoom / radius);
      Vector3f player = joml(walk.navigator().position());
      Vector3f normal = joml(walk.navigator().normal());
      focus.lerp(normal.mul(normal.dot(player)).lerp(player, towardsPlayer), easing(seconds));
      distance = Math.lerp(distance, usual * zoom, easing(seconds));
    }
    aim(radius);
  }

  private Vector2f swing(float seconds) {
    Vector2f swing =
        new Vector2f(
                Action.axis(keys.tiltLeft, keys.tiltRight), Action.axis(keys.tiltDown, keys.tiltUp))
            .mul(RADIANS_PER_SECOND * seconds);
    return keys.drag.held() && !keys.drag.pressed()
        ? swing.add(
            -RADIANS_PER_POINT * input.movement().x(), RADIANS_PER_POINT * input.movement().y())
        : swing;
  }

  private void fly(Vector2f swing, float turn, float closer, float metres) {
    Vector3f eye = eye();
    facing.rotateY(-0.6f * swing.x).rotateX(0.6f * swing.y).rotateZ(turn).normalize();
    float ahead = metres * Action.axis(keys.down, keys.up) + distance * closer;
    eye.add(facing.transform(new Vector3f(metres * Action.axis(keys.left, keys.right), 0, -ahead)));
    focus.set(eye).sub(facing.transform(new Vector3f(0, 0, distance)));
  }

  private Vector3f eye() {
    return facing.transform(new Vector3f(0, 0, distance)).add(focus);
  }

  private void aim(float radius) {
    Vector3f eye = eye();
    float far = eye.length() + 2 * radius + Sky.DISTANCE;
    camera.lookAt(eye, focus, facing.transform(new Vector3f(0, 1, 0)), 0.3f, far);
  }

  private static float easing(float seconds) {
    return 1 - (float) Math.exp(-EASING_PER_SECOND * seconds);
  }
}
