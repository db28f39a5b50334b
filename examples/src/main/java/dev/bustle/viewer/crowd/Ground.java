package dev.bustle.viewer.crowd;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import java.util.Optional;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A level's floor, in floats: its box, and the place on it that a ray meets. */
final class Ground {
  final NavMesh level;
  final float[] triangles;
  final Vector3fc min;
  final Vector3fc max;

  Ground(NavMesh level) {
    this.level = level;
    triangles = level.copyTriangles();
    min = local(level.min());
    max = local(level.max());
  }

  Vector3f local(Vec3 point) {
    Vec3 origin = level.origin();
    return new Vector3f()
        .set(point.x() - origin.x(), point.y() - origin.y(), point.z() - origin.z());
  }

  Vec3 world(Vector3fc point) {
    Vec3 origin = level.origin();
    return new Vec3(point.x() + origin.x(), point.y() + origin.y(), point.z() + origin.z());
  }

  /**
   * Returns the first floor along a ray, or else where it sinks below the level, within its box.
   */
  Optional<Vector3f> hit(Vector3fc from, Vector3fc direction) {
    float nearest = Float.POSITIVE_INFINITY;
    Vector3f a = new Vector3f();
    Vector3f b = new Vector3f();
    Vector3f c = new Vector3f();
    for (int i = 0; i < triangles.length; i += 9) {
      float distance =
          Intersectionf.intersectRayTriangle(
              from, direction, corner(i, a), corner(i + 3, b), corner(i + 6, c), 1e-9f);
      nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
    }
    if (Float.isInfinite(nearest)) {
      nearest = (min.y() - from.y()) / direction.y();
    }
    return nearest > 0 && Float.isFinite(nearest)
        ? Optional.of(new Vector3f(from).fma(nearest, direction).max(min).min(max))
        : Optional.empty();
  }

  Vector3f corner(int offset, Vector3f into) {
    return into.set(triangles[offset], triangles[offset + 1], triangles[offset + 2]);
  }
}
