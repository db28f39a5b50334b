package dev.bustle.mazes;

/** A point or a direction in metres, with y up. A maze's centre is the origin. */
public record MazeVector(double x, double y, double z) {
  /** Returns the sum. */
  public MazeVector plus(MazeVector other) {
    return new MazeVector(x + other.x, y + other.y, z + other.z);
  }

  /** Returns the difference. */
  public MazeVector minus(MazeVector other) {
    return new MazeVector(x - other.x, y - other.y, z - other.z);
  }

  /** Returns this scaled. */
  public MazeVector times(double factor) {
    return new MazeVector(x * factor, y * factor, z * factor);
  }

  /** Returns the point that is the given fraction of the way to another. */
  public MazeVector towards(MazeVector other, double fraction) {
    return plus(other.minus(this).times(fraction));
  }

  /** Returns the dot product. */
  public double dot(MazeVector other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** Returns the right-handed cross product. */
  public MazeVector cross(MazeVector other) {
    return new MazeVector(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** Returns the length. */
  public double length() {
    return StrictMath.sqrt(dot(this));
  }

  /** Returns this at length 1, or zero if it is zero. */
  public MazeVector unit() {
    double length = length();
    return length == 0 ? this : times(1 / length);
  }
}
