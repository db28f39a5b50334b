package dev.bustle.navigation.mesh;

/** A line or a circle that bounds the room for a disc's centre. */
sealed interface Outline {
  /** Receives points, which may be NaN where there is none. */
  interface Points {
    void accept(double x, double z);
  }

  /** Reports the point of this outline that is nearest to the given one. */
  void project(double px, double pz, Points out);

  /** Reports where this outline crosses another. */
  void cross(Outline other, Points out);

  /** The line through (x, z) in a direction of unit length. */
  record Line(double x, double z, double dx, double dz) implements Outline {
    static Line leftOf(double ax, double az, double bx, double bz, double offset) {
      double length = Plane.length(bx - ax, bz - az);
      double dx = (bx - ax) / length;
      double dz = (bz - az) / length;
      return new Line(ax - dz * offset, az + dx * offset, dx, dz);
    }

    @Override
    public void project(double px, double pz, Points out) {
      report((px - x) * dx + (pz - z) * dz, out);
    }

    @Override
    public void cross(Outline other, Points out) {
      if (other instanceof Line line) {
        double sine = dx * line.dz - dz * line.dx;
        if (sine != 0) {
          report(((line.x - x) * line.dz - (line.z - z) * line.dx) / sine, out);
        }
      } else if (other instanceof Circle circle) {
        double middle = (circle.x - x) * dx + (circle.z - z) * dz;
        double aside = (circle.z - z) * dx - (circle.x - x) * dz;
        // Where they miss each other this reports the nearest point, which covers touching.
        double half = Math.sqrt(Math.max(0, circle.radius * circle.radius - aside * aside));
        report(middle - half, out);
        report(middle + half, out);
      }
    }

    private void report(double along, Points out) {
      out.accept(x + along * dx, z + along * dz);
    }
  }

  /** The circle round (x, z). */
  record Circle(double x, double z, double radius) implements Outline {
    @Override
    public void project(double px, double pz, Points out) {
      double scale = radius / Plane.length(px - x, pz - z);
      out.accept(x + (px - x) * scale, z + (pz - z) * scale);
    }

    @Override
    public void cross(Outline other, Points out) {
      if (other instanceof Circle circle) {
        // The radii are equal, so the circles cross on the bisector of their centres.
        double mx = (x + circle.x) / 2;
        double mz = (z + circle.z) / 2;
        Line.leftOf(mx, mz, mx - (circle.z - z), mz + (circle.x - x), 0).cross(this, out);
      } else {
        other.cross(this, out);
      }
    }
  }
}
