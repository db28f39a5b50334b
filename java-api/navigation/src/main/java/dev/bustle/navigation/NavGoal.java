package dev.bustle.navigation;

import dev.bustle.entities.Component;
import dev.bustle.entities.Name;

/**
 * Where a {@link NavAgent} walks: a point, or a rectangle round it if both half sizes are above 0.
 * Without this component the agent stands. Entities with equal goals walk as a group.
 */
@Name("bustle.NavGoal")
@SuppressWarnings("MissingSummary")
public interface NavGoal extends Component {
  /** Returns the x of the point or centre. */
  float x();

  /** Sets the x of the point or centre. */
  void x(float x);

  /** Returns the y of the point or centre. */
  float y();

  /** Sets the y of the point or centre. */
  void y(float y);

  /** Returns the z of the point or centre. */
  float z();

  /** Sets the z of the point or centre. */
  void z(float z);

  /** Returns half the rectangle's size along x, in metres. */
  float halfX();

  /** Sets half the rectangle's size along x, in metres. */
  void halfX(float metres);

  /** Returns half the rectangle's size along z, in metres. */
  float halfZ();

  /** Sets half the rectangle's size along z, in metres. */
  void halfZ(float metres);

  /** Makes the goal a point. */
  default void point(float x, float y, float z) {
    rectangle(x, y, z, 0, 0);
  }

  /** Makes the goal a rectangle, by its centre and half its size along x and z. */
  default void rectangle(float x, float y, float z, float halfX, float halfZ) {
    x(x);
    y(y);
    z(z);
    halfX(halfX);
    halfZ(halfZ);
  }
}
