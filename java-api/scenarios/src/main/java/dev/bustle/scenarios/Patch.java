package dev.bustle.scenarios;

import dev.bustle.navigation.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** A part of the floor, as triangles. Working from these, cost follows floor and not extent. */
final class Patch {
  record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    double twiceSignedArea() {
      return (b.x() - a.x()) * (c.z() - a.z()) - (b.z() - a.z()) * (c.x() - a.x());
    }

    /** Returns the point of the triangle's plane that lies over (x, z). */
    Vec3 over(double x, double z) {
      double u = (x - a.x()) * (c.z() - a.z()) - (z - a.z()) * (c.x() - a.x());
      double v = (b.x() - a.x()) * (z - a.z()) - (b.z() - a.z()) * (x - a.x());
      return new Vec3(
          x, a.y() + (u * (b.y() - a.y()) + v * (c.y() - a.y())) / twiceSignedArea(), z);
    }
  }

  private final List<Triangle> triangles;
  private final double[] areaUpTo;

  Patch(List<Triangle> triangles) {
    this.triangles = triangles.stream().filter(t -> t.twiceSignedArea() != 0).toList();
    areaUpTo = new double[this.triangles.size() + 1];
    for (int i = 0; i < this.triangles.size(); i++) {
      areaUpTo[i + 1] = areaUpTo[i] + Math.abs(this.triangles.get(i).twiceSignedArea()) / 2;
    }
  }

  List<Triangle> triangles() {
    return triangles;
  }

  double area() {
    return areaUpTo[triangles.size()];
  }

  Vec3 randomPoint(Random random) {
    return randomPoint(random.nextDouble(), random);
  }

  /** Returns a random point of the triangle that is a given share of the way through the area. */
  Vec3 randomPoint(double share, Random random) {
    int found = Arrays.binarySearch(areaUpTo, 0, triangles.size(), share * area());
    Triangle t = triangles.get(found >= 0 ? found : -found - 2);
    double u = random.nextDouble();
    double v = random.nextDouble();
    if (u + v > 1) {
      u = 1 - u;
      v = 1 - v;
    }
    return t.over(
        t.a.x() + u * (t.b.x() - t.a.x()) + v * (t.c.x() - t.a.x()),
        t.a.z() + u * (t.b.z() - t.a.z()) + v * (t.c.z() - t.a.z()));
  }
}
