package dev.bustle.navigation;

/** A point or a direction in metres, with y up. A flat file's (x, y) is (x, 0, y). */
public record Vec3(double x, double y, double z) {
  /** Returns the straight distance to another point. */
  public double distanceTo(Vec3 other) {
    double dx = other.x - x;
    double dy = other.y - y;
    double dz = other.z - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + z + ")";
  }
}
