package dev.bustle.viewer.camera;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.gl.Shader;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A view of the world. Aim it yourself, or through {@link OrbitCamera} or {@link FlatCamera}. */
public final class Camera {
  private static final float FIELD_OF_VIEW = (float) Math.toRadians(42);

  private final Window window;
  private final Matrix4f view = new Matrix4f();
  private final Matrix4f matrix = new Matrix4f();
  private final Vector3f eye = new Vector3f();
  private final Vector3f right = new Vector3f();
  private final Vector3f up = new Vector3f();
  private final Vector3f back = new Vector3f();
  private float focalLength;
  private boolean mirrored;

  public Camera(Window window) {
    this.window = window;
  }

  /** Looks in perspective, at what lies between two distances. */
  public void lookAt(Vector3fc from, Vector3fc at, Vector3fc upwards, float near, float far) {
    view.setLookAt(from, at, upwards).scaleLocal(mirrored ? -1 : 1, 1, 1);
    matrix.setPerspective(FIELD_OF_VIEW, window.width() / window.height(), near, far);
    eye.set(from);
    finish();
  }

  /** Swaps left and right, for a world whose axes are left-handed. */
  void mirror(boolean mirrored) {
    this.mirrored = mirrored;
  }

  /** Looks straight at a rectangle of the x-y plane. The top may be less than the bottom. */
  public void lookAtPlane(float left, float right, float bottom, float top) {
    view.identity();
    matrix.setOrtho(left, right, bottom, top, -1, 1);
    eye.set((left + right) / 2, (bottom + top) / 2, 1);
    finish();
  }

  private void finish() {
    focalLength = Math.abs(matrix.m11()) * window.height() / 2;
    matrix.mul(view);
    view.getRow(0, right);
    view.getRow(1, up);
    view.getRow(2, back);
  }

  /** Gives a shader what {@code /camera.glsl} declares. */
  public Shader applyTo(Shader shader) {
    float scale = window.scale();
    return shader
        .set("camera", matrix)
        .set("eye", eye)
        .set("cameraRight", right)
        .set("cameraUp", up)
        .set("screenPixels", window.width() * scale, window.height() * scale)
        .set("pixelsPerPoint", scale)
        .set("focalPixels", focalLength * scale);
  }

  /** Returns the projection times the view. */
  public Matrix4fc matrix() {
    return matrix;
  }

  public Vector3fc eye() {
    return eye;
  }

  public Vector3fc right() {
    return right;
  }

  public Vector3fc up() {
    return up;
  }

  /** Returns the points on the screen that a unit of length covers, at a distance of 1. */
  public float focalLength() {
    return focalLength;
  }

  /** Finds a place on the screen, in points, and returns false if it is behind the camera. */
  public boolean toScreen(float x, float y, float z, Vector2f screen) {
    Matrix4f m = matrix;
    float w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
    screen.x = (1 + (m.m00() * x + m.m10() * y + m.m20() * z + m.m30()) / w) * window.width() / 2;
    screen.y = (1 - (m.m01() * x + m.m11() * y + m.m21() * z + m.m31()) / w) * window.height() / 2;
    return w > 0;
  }

  /** Returns the direction of length 1 from the eye through a place on the screen. */
  public Vector3f ray(Vector2fc screen) {
    return new Vector3f(back)
        .mul(-focalLength)
        .fma(screen.x() - window.width() / 2, right)
        .fma(window.height() / 2 - screen.y(), up)
        .normalize();
  }
}
