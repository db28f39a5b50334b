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

  float x();

  void x(float x);

  float y();

  void y(float y);

  float z();

  void z(float z);

  float vx();

  void vx(float vx);

  float vy();

  void vy(float vy);

  float vz();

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
