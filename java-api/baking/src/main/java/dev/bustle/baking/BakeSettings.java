package dev.bustle.baking;

import java.util.OptionalDouble;

/** What kind of body a level is baked for, and how finely. Immutable, and safe on any thread. */
public final class BakeSettings {
  private static final BakeSettings DEFAULTS =
      new BakeSettings(45, 0.4, 1.8, 0.25, OptionalDouble.empty());

  private final double slope;
  private final double step;
  private final double height;
  private final double radius;
  private final OptionalDouble cellSize;

  private BakeSettings(
      double slope, double step, double height, double radius, OptionalDouble cellSize) {
    this.slope = slope;
    this.step = step;
    this.height = height;
    this.radius = radius;
    this.cellSize = cellSize;
  }

  /** Returns the settings for a person. */
  public static BakeSettings defaults() {
    return DEFAULTS;
  }

  /** Sets the steepest ground that can be walked on, from 0 to 75 degrees. It starts as 45. */
  public BakeSettings withSlope(double degrees) {
    return new BakeSettings(
        check("slope", degrees, 0, 75, "degrees"), step, height, radius, cellSize);
  }

  /**
   * Sets the highest step that can be taken, from 0 to 10 m. It starts as 0.4. What the steepest
   * slope rises in one cell can always be taken.
   */
  public BakeSettings withStep(double metres) {
    return new BakeSettings(slope, check("step", metres, 0, 10, "m"), height, radius, cellSize);
  }

  /** Sets the headroom that is needed, from 0.1 to 50 m. It starts as 1.8. */
  public BakeSettings withHeight(double metres) {
    return new BakeSettings(slope, step, check("height", metres, 0.1, 50, "m"), radius, cellSize);
  }

  /**
   * Sets the radius of the smallest agent, from 0 to 10 m. It starts as 0.25. Floor that such an
   * agent cannot touch, like a sill or a crack, is left out. The rest still runs up to the walls,
   * so the mesh serves this radius and every larger one.
   */
  public BakeSettings withRadius(double metres) {
    return new BakeSettings(slope, step, height, check("radius", metres, 0, 10, "m"), cellSize);
  }

  /**
   * Sets the side of the cells that the level is sampled in, from 0.01 to 10 m. A door may lose two
   * cells of its width. Unless set, it is 0.1 m for a level up to 200 m square, and grows with the
   * level to 0.5 m at 1 km.
   */
  public BakeSettings withCellSize(double metres) {
    return new BakeSettings(
        slope, step, height, radius, OptionalDouble.of(check("cell size", metres, 0.01, 10, "m")));
  }

  /** Returns the steepest slope in degrees. */
  public double slope() {
    return slope;
  }

  /** Returns the highest step in metres. */
  public double step() {
    return step;
  }

  /** Returns the headroom in metres. */
  public double height() {
    return height;
  }

  /** Returns the smallest agent's radius in metres. */
  public double radius() {
    return radius;
  }

  /** Returns the side of a cell in metres, unless it follows the level's size. */
  public OptionalDouble cellSize() {
    return cellSize;
  }

  private static double check(String name, double value, double min, double max, String unit) {
    if (!(value >= min && value <= max)) {
      throw new IllegalArgumentException(
          "A %s of %s %s is out of range. Give %s to %s.".formatted(name, value, unit, min, max));
    }
    return value;
  }
}
