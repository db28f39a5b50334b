package dev.bustle.navigation.path;

import dev.bustle.navigation.mesh.IntList;
import dev.bustle.navigation.mesh.Plane;
import java.util.ArrayList;
import java.util.List;

/** Stretches a path round a circle at each post, touching only those that it must. */
final class RubberBand {
  /** Receives the points of the path in order. */
  interface Points {
    void accept(double x, double z);
  }

  /** The cosine and sine of 22.5 degrees. A polygon of such steps is 2% larger than its circle. */
  private static final double STEP_COS = 0.9238795325112867;

  private static final double STEP_SIN = 0.3826834323650898;

  /** How deep, in metres, the path may cut a circle through rounding. */
  private static final double SINK = 1e-7;

  /** The straight piece between two circles: its start, its unit direction and its length. */
  private record Tangent(double x, double z, double dx, double dz, double length) {
    static Tangent between(Post a, Post b) {
      double x = b.x() - a.x();
      double z = b.z() - a.z();
      double shift = b.offset() - a.offset();
      double length = Math.sqrt(Math.max(0, Plane.square(x, z) - shift * shift));
      double dx = x * length + z * shift;
      double dz = z * length - x * shift;
      double norm = Math.max(Plane.length(dx, dz), Double.MIN_NORMAL);
      dx /= norm;
      dz /= norm;
      return new Tangent(a.x() + dz * a.offset(), a.z() - dx * a.offset(), dx, dz, length);
    }
  }

  private RubberBand() {}

  /** Reports the points between the first post and the last. */
  static void stretch(List<Post> posts, Points out) {
    IntList ahead = new IntList();
    for (int i = posts.size() - 1; i > 0; i--) {
      if (posts.get(i).isBend()) {
        ahead.add(i);
      }
    }
    IntList touched = new IntList();
    List<Tangent> pieces = new ArrayList<>();
    touched.add(0);
    int budget = 16 * posts.size(); // Rounding must not make a post come and go for ever.
    while (!ahead.isEmpty()) {
      Post from = posts.get(touched.last());
      Tangent piece = Tangent.between(from, posts.get(ahead.last()));
      int intruder = budget > 0 ? deepest(posts, touched.last(), ahead.last(), piece) : -1;
      if (intruder >= 0) {
        budget--;
        ahead.add(intruder);
      } else if (!pieces.isEmpty() && isSlack(from, pieces.get(pieces.size() - 1), piece)) {
        touched.pop();
        pieces.remove(pieces.size() - 1);
      } else {
        touched.add(ahead.pop());
        pieces.add(piece);
      }
    }
    for (int i = 1; i < pieces.size(); i++) {
      round(posts.get(touched.get(i)), pieces.get(i - 1), pieces.get(i), out);
    }
  }

  private static int deepest(List<Post> posts, int from, int to, Tangent piece) {
    int deepest = -1;
    double most = SINK;
    for (int i = from + 1; i < to; i++) {
      Post post = posts.get(i);
      double x = post.x() - piece.x;
      double z = post.z() - piece.z;
      double along = x * piece.dx + z * piece.dz;
      double depth = (post.offset() - (z * piece.dx - x * piece.dz)) * Math.signum(post.offset());
      if (depth > most && along > 0 && along < piece.length) {
        most = depth;
        deepest = i;
      }
    }
    return deepest;
  }

  /**
   * A turn away from a post that also heads backwards is really one of over 180 degrees round it.
   */
  private static boolean isSlack(Post post, Tangent in, Tangent out) {
    double turn = (in.dx * out.dz - in.dz * out.dx) * post.offset();
    return post.offset() != 0 && turn <= 0 && in.dx * out.dx + in.dz * out.dz > 0;
  }

  /** Goes round the outside of the post's circle, in a polygon whose sides touch it. */
  private static void round(Post post, Tangent in, Tangent out, Points points) {
    double dx = in.dx;
    double dz = in.dz;
    double sine = Math.copySign(STEP_SIN, post.offset());
    int steps = post.offset() == 0 ? 0 : 16;
    for (int step = 0; step < steps && dx * out.dx + dz * out.dz < STEP_COS - 1e-9; step++) {
      double turnedX = dx * STEP_COS - dz * sine;
      double turnedZ = dz * STEP_COS + dx * sine;
      meet(post, dx, dz, turnedX, turnedZ, points);
      dx = turnedX;
      dz = turnedZ;
    }
    meet(post, dx, dz, out.dx, out.dz, points);
  }

  /** Reports where the circle's tangents in two directions meet. */
  private static void meet(Post post, double ax, double az, double bx, double bz, Points points) {
    double scale = post.offset() / Math.max(1, 1 + ax * bx + az * bz);
    points.accept(post.x() + (az + bz) * scale, post.z() - (ax + bx) * scale);
  }
}
