package dev.bustle.navigation.mesh;

import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An obstacle or a cost area, relative to a mesh's origin.
 *
 * @param rank where shapes overlap, the highest owns the ground: obstacles, then the latest
 * @param low with {@code high}, the heights of the floors that it lies on
 */
record Shape(int rank, float cost, List<Segment> sides, Box box, double low, double high) {
  /** Ids stay below this, and an obstacle's rank is its id plus this. */
  static final int FIRST_OBSTACLE = 1 << 30;

  /** A footprint reaches floors this far, in metres, above and below its lowest point. */
  private static final double REACH = 1;

  /** Returns null for a link, which covers no ground. */
  static @Nullable Shape of(TriangleMesh mesh, int id, LevelFeature feature) {
    if (feature instanceof Obstacle obstacle) {
      return of(mesh, FIRST_OBSTACLE + id, MeshArrays.VACANT, obstacle.footprint());
    }
    return feature instanceof CostArea area
        ? of(mesh, id, (float) area.cost(), area.footprint())
        : null;
  }

  private static Shape of(TriangleMesh mesh, int rank, float cost, Footprint footprint) {
    List<Vec3> outline = footprint.outline();
    List<Segment> sides = new ArrayList<>();
    for (int i = 0; i < outline.size(); i++) {
      Vec3 a = mesh.frame.toLocal(outline.get(i));
      Vec3 b = mesh.frame.toLocal(outline.get((i + 1) % outline.size()));
      sides.add(new Segment(a.x(), a.z(), b.x(), b.z()));
    }
    DoubleSummaryStatistics x = sides.stream().mapToDouble(Segment::ax).summaryStatistics();
    DoubleSummaryStatistics z = sides.stream().mapToDouble(Segment::az).summaryStatistics();
    DoubleSummaryStatistics y = outline.stream().mapToDouble(Vec3::y).summaryStatistics();
    double reach = mesh.isLayered() ? REACH : Double.POSITIVE_INFINITY;
    return new Shape(
        rank,
        cost,
        sides,
        new Box(x.getMin(), z.getMin(), x.getMax(), z.getMax()),
        y.getMin() - reach - mesh.originY(),
        Math.max(y.getMax(), y.getMin() + reach) - mesh.originY());
  }

  static boolean blocks(int rank) {
    return rank >= FIRST_OBSTACLE;
  }

  /** Returns whether some of a triangle is at a height that this shape reaches. */
  boolean reaches(Ground ground, int t) {
    double a = ground.y(ground.from(3 * t));
    double b = ground.y(ground.to(3 * t));
    double c = ground.y(ground.apex(3 * t));
    return Math.min(a, Math.min(b, c)) <= high && Math.max(a, Math.max(b, c)) >= low;
  }

  /** Judges a triangle that no side crosses, by its centre. */
  boolean covers(Ground ground, int t) {
    int a = ground.from(3 * t);
    int b = ground.to(3 * t);
    int c = ground.apex(3 * t);
    double x = (ground.x(a) + ground.x(b) + ground.x(c)) / 3;
    double z = (ground.z(a) + ground.z(b) + ground.z(c)) / 3;
    if (!box.meets(x, z, x, z) || !reaches(ground, t)) {
      return false;
    }
    boolean inside = false;
    for (Segment side : sides) {
      inside ^=
          (side.az() > z) != (side.bz() > z) && (side.cross(x, z) > 0) == (side.bz() > side.az());
    }
    return inside;
  }
}
