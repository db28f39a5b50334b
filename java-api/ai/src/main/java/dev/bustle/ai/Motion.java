package dev.bustle.ai;

import dev.bustle.entities.Component;
import dev.bustle.entities.Name;

/**
 * A position in metres and a velocity in metres a second: what {@link Patrol}, {@link Steering} and
 * {@link Flock} move. It is a component, and {@link #at} makes one for use without a world.
 */
@Name("bustle.Motion")
public interface Motion extends Component {
  /** Returns a plain object at rest, which belongs to no world. */
  static Motion at(float x, float y, float z) {
    return new PlainMotion().moveTo(x, y, z);
  }

  /** Returns the position along x. */
  float x();

  /** Sets the position along x. */
  void x(float x);

  /** Returns the position along y. */
  float y();

  /** Sets the position along y. */
  void y(float y);

  /** Returns the position along z. */
  float z();

  /** Sets the position along z. */
  void z(float z);

  /** Returns the velocity along x. */
  float vx();

  /** Sets the velocity along x. */
  void vx(float vx);

  /** Returns the velocity along y. */
  float vy();

  /** Sets the velocity along y. */
  void vy(float vy);

  /** Returns the velocity along z. */
  float vz();

  /** Sets the velocity along z. */
  void vz(float vz);

  /** Returns a plain object with these values, which outlives a view and any job may read. */
  default Motion copy() {
    return at(x(), y(), z()).setVelocity(vx(), vy(), vz());
  }

  /** Sets the position, and returns this. */
  default Motion moveTo(float x, float y, float z) {
    x(x);
    y(y);
    z(z);
    return this;
  }

  /** Sets the velocity, and returns this. */
  default Motion setVelocity(float vx, float vy, float vz) {
    vx(vx);
    vy(vy);
    vz(vz);
    return this;
  }

  /** Moves on at the present velocity. */
  default void coast(float seconds) {
    moveTo(x() + vx() * seconds, y() + vy() * seconds, z() + vz() * seconds);
  }

  /** Returns the length of the velocity. */
  default float speed() {
    return (float) Math.sqrt(vx() * vx() + vy() * vy() + vz() * vz());
  }

  /** Returns the straight distance to a point. */
  default float distanceTo(float x, float y, float z) {
    float dx = x - x();
    float dy = y - y();
    float dz = z - z();
    return (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** Returns the straight distance to another. */
  default float distanceTo(Motion other) {
    return distanceTo(other.x(), other.y(), other.z());
  }
}
