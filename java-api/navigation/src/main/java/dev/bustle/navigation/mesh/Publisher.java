package dev.bustle.navigation.mesh;

import static java.util.Objects.requireNonNull;

/** Copies what has changed in the ground to the mesh that paths and crowds read. */
final class Publisher {
  private final TriangleMesh mesh;
  private final Edits edits;
  private final Ground ground;
  private final IntSet vertices = new IntSet();
  private final IntSet moved = new IntSet();

  /** The mesh has arrays of its own. */
  Publisher(TriangleMesh mesh, Edits edits) {
    this.mesh = mesh;
    this.edits = edits;
    ground = edits.ground;
  }

  void publish(MeshChange change) {
    int slots = ground.edgeCount() / 3;
    if (slots > mesh.cost.length || ground.vertexCount() > mesh.onWall.length) {
      mesh.reallocate(ground.vertexCount(), slots);
    }
    widenTouched();
    IntList differing = new IntList();
    for (int t : ground.touched.take()) {
      if (t >= mesh.triangleCount || differs(t)) {
        differing.add(t);
        if (t < mesh.triangleCount && !mesh.isVacant(t)) {
          change.include(mesh.box(t));
        }
      }
    }
    for (int v : moved.take()) {
      mesh.xyz[3 * v] = (float) ground.x(v);
      mesh.xyz[3 * v + 1] = (float) ground.y(v);
      mesh.xyz[3 * v + 2] = (float) ground.z(v);
    }
    mesh.vertexCount = ground.vertexCount();
    mesh.triangleCount = slots;
    for (int i = 0; i < differing.size(); i++) {
      write(differing.get(i), change);
    }
    mesh.forget();
  }

  /** An edge depends on the triangle across it, and on whether its ends are on walls. */
  private void widenTouched() {
    for (int i = 0, count = ground.touched.size(); i < count; i++) {
      int t = ground.touched.get(i);
      for (int e = 3 * t; e < 3 * t + 3 && ground.hasEdge(e); e++) {
        if (ground.twin(e) >= 0) {
          ground.touched.add(ground.twin(e) / 3);
        }
        if (vertices.add(ground.from(e))) {
          review(ground.from(e));
        }
      }
    }
    vertices.clear();
  }

  private void review(int v) {
    if (mesh.x(v) != ground.x(v) || mesh.y(v) != ground.y(v) || mesh.z(v) != ground.z(v)) {
      moved.add(v);
    }
    if (mesh.onWall[v] != ground.isSolid(v)) {
      mesh.onWall[v] = !mesh.onWall[v];
      int first = ground.firstSpoke(v);
      for (int e = first; e >= 0; e = ground.nextSpoke(e, first)) {
        ground.touched.add(e / 3);
      }
    }
  }

  private boolean differs(int t) {
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      if (mesh.from[e] != from(e)
          || moved.contains(from(e))
          || mesh.twin[e] != twin(e)
          || mesh.width[e] != width(e)) {
        return true;
      }
    }
    return mesh.cost[t] != cost(t);
  }

  private void write(int t, MeshChange change) {
    for (int e = 3 * t; e < 3 * t + 3; e++) {
      mesh.from[e] = from(e);
      mesh.twin[e] = twin(e);
      mesh.width[e] = width(e);
    }
    mesh.cost[t] = cost(t);
    change.add(t);
    edits.index.remove(t);
    if (ground.hasEdge(3 * t)) {
      edits.index.add(t, mesh.box(t));
      change.include(mesh.box(t));
    }
  }

  private int from(int e) {
    return Math.max(0, ground.from(e));
  }

  private int twin(int e) {
    return !ground.hasEdge(e) || ground.isBlocked(e / 3) || ground.endsFloor(e)
        ? -1
        : ground.twin(e);
  }

  private float width(int e) {
    if (twin(e) < 0) {
      return 0;
    }
    int a = ground.from(e);
    int b = ground.to(e);
    boolean spans = mesh.onWall[a] && mesh.onWall[b];
    return Math.min(ground.gap(e), spans ? (float) ground.distance(a, b) : Ground.NO_GAP);
  }

  private float cost(int t) {
    if (!ground.hasEdge(3 * t)) {
      return MeshArrays.VACANT;
    }
    int owner = ground.owner(t);
    return owner == Ground.NOBODY ? 1 : requireNonNull(edits.shapes.get(owner)).cost();
  }
}
