package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.route.Access.Passage;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.Spot;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds triangles to the tree of one search, and says what each would cost. For one thread. */
final class Growth {
  /** A crowd can force a body through a gap of this share of its width. It needs a way back. */
  static final double SQUEEZE = 0.85;

  private static final float SQUEEZE_COST = 1e6f;

  /** A group goes this many radii out of its way to avoid a gap where two cannot pass. */
  private static final float SINGLE_FILE_COST = 100;

  private static final float SKIRTING_COST = 40;
  private static final float TWO_ABREAST = 4.6f;

  // A way that would snag waits for the branch on the vertex's other side, for so many radii of
  // the search's advance. Any longer, and a way round the far side of an obstacle might win.
  private static final float LEAST_WAIT = 24;
  private static final float MOST_WAIT = 80;
  private static final float WAIT_PER_SNAG = 40;

  final TriangleMesh mesh;
  final CornerTree tree;
  final Access access;
  final float radius;
  final List<Spot> roots;
  private final Destination destination;
  private final Recipe recipe;
  private final boolean coversRegion;
  private final boolean hasCosts;
  private final boolean hasTolls;
  private final Map<Integer, Passage> passageFrom = new HashMap<>();

  Growth(
      TriangleMesh mesh, CornerTree tree, Access access, Destination destination, Recipe recipe) {
    this.mesh = mesh;
    this.tree = tree;
    this.access = access;
    this.destination = destination;
    this.recipe = recipe;
    radius = destination.key().radius();
    roots = access.vertices.anyOpen() ? destination.spacedRoots(mesh) : destination.roots();
    coversRegion = recipe.coversRegion();
    hasCosts = mesh.hasCosts();
    hasTolls = !recipe.tolls().isEmpty();
  }

  /** Clears the tree down to the goal's roots. */
  void plant(boolean withWidths) {
    tree.clear(access.vertices, withWidths);
    for (Spot root : roots) {
      tree.addRoot(root, Math.sqrt(destination.area()), 0, 0);
    }
  }

  /** Returns the triangle beyond a way: a half-edge of the tree, or the complement of a link. */
  int beyond(int way) {
    return way < 0 ? passageOf(way).start().triangle() : mesh.twin(way) / 3;
  }

  /** Adds the triangle {@link #beyond} a way. */
  void take(int way) {
    if (way < 0) {
      add(passageOf(way));
    } else {
      add(way);
    }
  }

  private Passage passageOf(int way) {
    return Objects.requireNonNull(access.passage(~way));
  }

  private void add(Passage passage) {
    passageFrom.put(passage.start().triangle(), passage);
    tree.addRoot(passage.start(), 0, ~passage.link(), costBeyond(passage));
  }

  private void add(int edge) {
    int partner = partner(edge);
    if (partner == CornerTree.NONE) {
      tree.addAcross(edge, surchargeAcross(edge), penaltyAcross(edge));
      return;
    }
    boolean serves = tree.servesFor(edge, partner);
    boolean first =
        serves == tree.servesFor(partner, edge) ? costAcross(edge) <= costAcross(partner) : serves;
    int exit = first ? edge : partner;
    tree.addBetween(exit, first ? partner : edge, surchargeAcross(exit), penaltyAcross(exit));
  }

  /** Returns whether the triangle across a half-edge would join two branches. */
  boolean joins(int edge) {
    return partner(edge) != CornerTree.NONE;
  }

  /** Returns the link by which a triangle of the tree is left, if any. */
  @Nullable Passage passageFrom(int triangle) {
    return tree.exit(triangle) == CornerTree.NONE ? passageFrom.get(triangle) : null;
  }

  boolean hasSurcharges() {
    return hasCosts || !passageFrom.isEmpty();
  }

  /** Returns what the route costs from the centre of the triangle across a half-edge. */
  float costAcross(int edge) {
    int t = mesh.twin(edge) / 3;
    return tree.distanceAcross(edge, centreX(t), centreZ(t))
        + surchargeAcross(edge)
        + penaltyAcross(edge);
  }

  /** Returns what the route costs from the centre of the triangle in which a link starts. */
  float costBy(Passage passage) {
    Spot start = passage.start();
    int t = start.triangle();
    return costBeyond(passage)
        + (float) Plane.length(start.x() - centreX(t), start.z() - centreZ(t));
  }

  /** Returns by how much the triangle across a half-edge should be put off, in metres. */
  float waitAcross(int edge) {
    float snag = access.vertices.anyOpen() ? tree.snagAcross(edge) : 0;
    return snag == 0 ? 0 : Math.min(LEAST_WAIT * radius + WAIT_PER_SNAG * snag, MOST_WAIT * radius);
  }

  float centreX(int t) {
    return (mesh.x(mesh.from(3 * t)) + mesh.x(mesh.from(3 * t + 1)) + mesh.x(mesh.from(3 * t + 2)))
        / 3;
  }

  float centreZ(int t) {
    return (mesh.z(mesh.from(3 * t)) + mesh.z(mesh.from(3 * t + 1)) + mesh.z(mesh.from(3 * t + 2)))
        / 3;
  }

  private int partner(int edge) {
    int partner = access.vertices.anyOpen() ? tree.partner(edge) : CornerTree.NONE;
    return partner != CornerTree.NONE && mesh.admits(partner, radius) && mesh.admits(edge, radius)
        ? partner
        : CornerTree.NONE;
  }

  private float costBeyond(Passage passage) {
    Spot end = passage.end();
    return passage.cost()
        + tree.distanceFrom(end.triangle(), (float) end.x(), (float) end.z())
        + tree.surcharge(end.triangle());
  }

  /** What costly ground adds, from the centre of the triangle across a half-edge of the tree. */
  private float surchargeAcross(int edge) {
    int near = edge / 3;
    float sum = tree.surcharge(near);
    int far = mesh.twin(edge) / 3;
    if (!hasCosts || mesh.cost(near) + mesh.cost(far) == 2) {
      return sum;
    }
    if (mesh.cost(near) == mesh.cost(far)) {
      // A line from centre to centre would zigzag through slivers, which the route crosses at once.
      float farther =
          tree.distanceAcross(edge, centreX(far), centreZ(far))
              - tree.distanceFrom(near, centreX(near), centreZ(near));
      return Math.max(sum + (mesh.cost(far) - 1) * farther, 0);
    }
    float x = (mesh.x(mesh.from(edge)) + mesh.x(mesh.to(edge))) / 2;
    float z = (mesh.z(mesh.from(edge)) + mesh.z(mesh.to(edge))) / 2;
    sum += (mesh.cost(near) - 1) * (float) Plane.length(centreX(near) - x, centreZ(near) - z);
    return sum + (mesh.cost(far) - 1) * (float) Plane.length(centreX(far) - x, centreZ(far) - z);
  }

  /** What steers this search away from a way, without making the way any longer to walk. */
  private float penaltyAcross(int edge) {
    float sum = tree.penalty(edge / 3);
    if (mesh.width(edge) < TWO_ABREAST * radius) {
      sum += coversRegion ? SINGLE_FILE_COST * radius : 0;
      sum += mesh.admits(edge, radius) ? 0 : SQUEEZE_COST;
    }
    if (hasCosts && access.vertices.blocks(edge)) {
      sum += SKIRTING_COST * radius;
    }
    if (hasTolls) {
      sum += recipe.tolls().getOrDefault(Math.min(edge, mesh.twin(edge)), 0f);
    }
    return sum;
  }
}
