package dev.bustle.entities;

/** The fields of both transforms: a position in metres, a unit quaternion and a uniform scale. */
@SuppressWarnings("MissingSummary")
public interface Pose extends Component {
  /** Returns the position's x. */
  float x();

  /** Sets the position's x. */
  void x(float x);

  /** Returns the position's y. */
  float y();

  /** Sets the position's y. */
  void y(float y);

  /** Returns the position's z. */
  float z();

  /** Sets the position's z. */
  void z(float z);

  /** Returns the quaternion's x. */
  float qx();

  /** Sets the quaternion's x. */
  void qx(float qx);

  /** Returns the quaternion's y. */
  float qy();

  /** Sets the quaternion's y. */
  void qy(float qy);

  /** Returns the quaternion's z. */
  float qz();

  /** Sets the quaternion's z. */
  void qz(float qz);

  /** Returns the quaternion's w, which starts as 1. */
  @Default(1)
  float qw();

  /** Sets the quaternion's w, which starts as 1. */
  void qw(float qw);

  /** Returns the scale, which starts as 1. */
  @Default(1)
  float scale();

  /** Sets the scale, which starts as 1. */
  void scale(float scale);

  /** Sets the position. */
  default void position(float x, float y, float z) {
    x(x);
    y(y);
    z(z);
  }

  /**
   * Turns about y so that the local z axis points along the ground to (dx, dz), if that is not 0.
   */
  default void face(float dx, float dz) {
    double length = Math.sqrt((double) dx * dx + (double) dz * dz);
    if (length > 0) {
      double cosine = dz / length;
      qx(0);
      qy((float) Math.copySign(Math.sqrt(Math.max(0, 1 - cosine) / 2), dx));
      qz(0);
      qw((float) Math.sqrt(Math.max(0, 1 + cosine) / 2));
    }
  }

  /** Returns the turn about y in radians, from z towards x, with the same bits on every JVM. */
  default float yaw() {
    return (float)
        StrictMath.atan2(2 * (qw() * qy() + qx() * qz()), 1 - 2 * (qx() * qx() + qy() * qy()));
  }
}
