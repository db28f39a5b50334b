package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeVector;

/**
 * Points on a golden spiral over the unit sphere, and their Delaunay triangulation. On a sphere
 * that is the convex hull, so each point's neighbours come from wrapping the few points near it,
 * with no projection and no special case at the poles.
 */
final class FibonacciSphere {
  private static final double TURNS_PER_POINT = (3 - StrictMath.sqrt(5)) / 2;

  /** Near points differ in index by a Fibonacci number, or at the poles by a small one. */
  private static final int[] STRIDES = {
    1, 2, 3, 4, 5, 6, 7, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987, 1597, 2584, 4181, 6765
  };

  /** No Delaunay edge has a squared length of more than this many times the area of a cell. */
  private static final double REACH = 2.6;

  private final int count;
  private final double[] points;
  private final int[] near = new int[2 * STRIDES.length];

  FibonacciSphere(int count) {
    this.count = count;
    points = new double[3 * count];
    for (int i = 0; i < count; i++) {
      double y = 1 - (2 * i + 1.0) / count;
      double radius = StrictMath.sqrt(1 - y * y);
      double turns = i * TURNS_PER_POINT;
      double angle = 2 * Math.PI * (turns - Math.rint(turns));
      points[3 * i] = radius * StrictMath.cos(angle);
      points[3 * i + 1] = y;
      points[3 * i + 2] = radius * StrictMath.sin(angle);
    }
  }

  MazeVector point(int index) {
    return new MazeVector(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
  }

  /** Lists a point's neighbours clockwise from outside, and returns how many there are. */
  int delaunayNeighbours(int centre, int[] star) {
    int candidates = gatherNear(centre);
    int degree = 0;
    int current = near[0];
    do {
      star[degree++] = current;
      int next = current == near[0] ? near[1] : near[0];
      for (int i = 0; i < candidates; i++) {
        if (near[i] != current && near[i] != next && isBeyond(centre, next, current, near[i])) {
          next = near[i];
        }
      }
      current = next;
    } while (current != near[0]);
    return degree;
  }

  /** The nearest comes first, since it is certain to be a neighbour. */
  private int gatherNear(int centre) {
    double reach = REACH * 4 * Math.PI / count;
    double least = reach;
    int found = 0;
    for (int stride : STRIDES) {
      for (int other = centre - stride; other <= centre + stride; other += 2 * stride) {
        if (other >= 0 && other < count) {
          MazeVector offset = point(other).minus(point(centre));
          double gap = offset.dot(offset);
          if (gap < least) {
            least = gap;
            near[found++] = near[0];
            near[0] = other;
          } else if (gap < reach) {
            near[found++] = other;
          }
        }
      }
    }
    return found;
  }

  /**
   * Tells whether d lies outside the anticlockwise triangle abc. The four are always taken in order
   * of index, so that rounding gives every point of a near tie the same verdict. Two verdicts that
   * differ are what makes edges cross.
   */
  private boolean isBeyond(int a, int b, int c, int d) {
    boolean odd = (a > b) ^ (a > c) ^ (a > d) ^ (b > c) ^ (b > d) ^ (c > d);
    int innerLow = Math.max(Math.min(a, b), Math.min(c, d));
    int innerHigh = Math.min(Math.max(a, b), Math.max(c, d));
    MazeVector origin = point(Math.min(Math.min(a, b), Math.min(c, d)));
    MazeVector u = point(Math.min(innerLow, innerHigh)).minus(origin);
    MazeVector v = point(Math.max(innerLow, innerHigh)).minus(origin);
    MazeVector w = point(Math.max(Math.max(a, b), Math.max(c, d))).minus(origin);
    return (u.cross(v).dot(w) > 0) != odd;
  }
}
