package dev.bustle.navigation.mesh;

/** Geometry in the ground plane. "Left" is the side where {@link #cross} is positive. */
public final class Plane {
  private Plane() {}

  /** Returns twice the signed area of a, b, c. It is exact for the vertices of a mesh. */
  public static double cross(double ax, double az, double bx, double bz, double cx, double cz) {
    return (bx - ax) * (cz - az) - (bz - az) * (cx - ax);
  }

  /** Returns the squared length of a vector. */
  public static double square(double x, double z) {
    return x * x + z * z;
  }

  /** Returns the length of a vector, with the same bits on every JDK. */
  public static double length(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }

  /** Returns where p projects on the line through a (at 0) and b (at 1). */
  public static double along(double ax, double az, double bx, double bz, double px, double pz) {
    double span = square(bx - ax, bz - az);
    return span == 0 ? 0 : ((px - ax) * (bx - ax) + (pz - az) * (bz - az)) / span;
  }

  /** Returns the squared distance from p to the segment from a to b. */
  public static double squareToSegment(
      double ax, double az, double bx, double bz, double px, double pz) {
    double u = clamp(along(ax, az, bx, bz, px, pz), 0, 1);
    return square(ax + u * (bx - ax) - px, az + u * (bz - az) - pz);
  }

  /** Returns the value, held between the bounds. */
  public static double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
  }
}
