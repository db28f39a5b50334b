package dev.bustle.entities;

/** The fields of both transforms: a position in metres, a unit quaternion and a uniform scale. */
@SuppressWarnings("MissingSummary")
public interface Pose extends Component {
  float x();

  void x(float x);

  float y();

  void y(float y);

  float z();

  void z(float z);

  float qx();

  void qx(float qx);

  float qy();

  void qy(float qy);

  float qz();

  void qz(float qz);

  @Default(1)
  float qw();

  void qw(float qw);

  @Default(1)
  float scale();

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
