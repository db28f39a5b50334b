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
  float x();

  void x(float x);

  float y();

  void y(float y);

  float z();

  void z(float z);

  float halfX();

  void halfX(float metres);

  float halfZ();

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
