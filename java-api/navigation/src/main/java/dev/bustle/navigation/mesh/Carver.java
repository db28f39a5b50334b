package dev.bustle.navigation.mesh;

import java.util.Collection;
import java.util.List;

/**
 * Puts shapes on the ground and takes them off: cut the outline, give the triangles their owners,
 * then tidy up and mark the bottlenecks nearby. For one thread.
 */
final class Carver {
  private final Ground ground;
  private final Slicer slicer;
  private final Thinner thinner;
  private final Delaunay delaunay;
  private final GapChains chains;

  /** The vertices whose bottlenecks this edit has marked, or is about to. */
  private final IntSet corners = new IntSet();

  Carver(Ground ground) {
    this.ground = ground;
    slicer = new Slicer(ground);
    thinner = new Thinner(ground);
    delaunay = new Delaunay(ground);
    chains = new GapChains(ground);
  }

  /** Adds a shape. The index holds the ground's triangles as they are now. */
  void add(Shape shape, BoxIndex index) {
    gather(shape, index, false);
    cutOutline(shape, shape.box());
    IntList won = new IntList();
    for (int i = 0; i < slicer.zone.size(); i++) {
      int t = slicer.zone.get(i);
      if (ground.owner(t) < shape.rank() && shape.covers(ground, t)) {
        won.add(t);
      }
    }
    // Until the owners change, the chains can still be followed through the outline.
    for (int i = 0; i < 3 * won.size() && Shape.blocks(shape.rank()); i++) {
      chains.clearThrough(3 * won.get(i / 3) + i % 3);
    }
    for (int i = 0; i < won.size(); i++) {
      ground.setOwner(won.get(i), shape.rank());
    }
    settle();
  }

  /** Removes a shape, and brings back those that it covered. */
  void remove(Shape shape, Collection<Shape> others, BoxIndex index) {
    gather(shape, index, true);
    Box reach = shape.box().widened(margin());
    List<Shape> under = others.stream().filter(other -> other.box().meets(reach)).toList();
    under.forEach(other -> cutOutline(other, reach));
    IntList freed = new IntList();
    for (int i = 0; i < slicer.zone.size(); i++) {
      int t = slicer.zone.get(i);
      if (ground.owner(t) == shape.rank()) {
        int owner = Ground.NOBODY;
        for (Shape other : under) {
          owner = other.rank() > owner && other.covers(ground, t) ? other.rank() : owner;
        }
        ground.setOwner(t, owner);
        freed.add(t);
      }
    }
    for (int i = 0; i < 3 * freed.size() && Shape.blocks(shape.rank()); i++) {
      chains.clearAt(ground.from(3 * freed.get(i / 3) + i % 3));
    }
    settle();
  }

  /** How far welding may have moved an outline. */
  private double margin() {
    return 16 * ground.weld;
  }

  /** Lists the triangles to cut, and the corners that may make a bottleneck with the shape. */
  private void gather(Shape shape, BoxIndex index, boolean onlyOwned) {
    slicer.zone.clear();
    corners.clear();
    Box box = shape.box().widened(margin());
    index.forEachIn(
        box.minX(),
        box.minZ(),
        box.maxX(),
        box.maxZ(),
        t -> {
          if (onlyOwned ? ground.owner(t) == shape.rank() : shape.reaches(ground, t)) {
            slicer.zone.add(t);
          }
        });
    if (Shape.blocks(shape.rank())) {
      Box near = box.widened(GapFinder.WIDEST);
      index.forEachIn(
          near.minX(), near.minZ(), near.maxX(), near.maxZ(), t -> gatherCorners(shape, t));
    }
  }

  private void gatherCorners(Shape shape, int t) {
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      int v = ground.from(e);
      if (!ground.isBlocked(t) && ground.endsFloor(e) && isNear(shape, v)) {
        corners.add(v);
      }
    }
  }

  private boolean isNear(Shape shape, int v) {
    for (Segment side : shape.sides()) {
      if (side.squareTo(ground.x(v), ground.z(v)) <= GapFinder.WIDEST * GapFinder.WIDEST) {
        return true;
      }
    }
    return false;
  }

  private void cutOutline(Shape shape, Box within) {
    List<Segment> sides = shape.sides().stream().filter(side -> side.box().meets(within)).toList();
    for (Segment side : sides) {
      slicer.addPoint(side.ax(), side.az());
      slicer.addPoint(side.bx(), side.bz());
      slicer.cut(side, e -> {});
    }
  }

  /** Tidying can free an edge that was a bottleneck, and marking one leaves more to tidy. */
  private void settle() {
    int marked = 0;
    while (ground.reshaped.size() > 0) {
      while (ground.reshaped.size() > 0) {
        tidy(ground.reshaped.take());
      }
      for (; marked < corners.size(); marked++) {
        if (ground.hasVertex(corners.get(marked))) {
          chains.markFrom(corners.get(marked));
        }
      }
    }
  }

  private void tidy(int[] triangles) {
    IntList vertices = new IntList();
    for (int t : triangles) {
      for (int e = 3 * t; e < 3 * t + 3 && ground.hasEdge(e); e++) {
        vertices.add(ground.from(e));
      }
    }
    for (int i = 0; i < vertices.size(); i++) {
      thinner.removeIfNeedless(vertices.get(i));
      if (ground.hasVertex(vertices.get(i))) {
        corners.add(vertices.get(i));
      }
    }
    for (int t : triangles) {
      delaunay.suspectTriangle(3 * t);
    }
    delaunay.restore();
  }
}
