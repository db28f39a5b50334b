package dev.bustle.navigation.mesh;

import java.util.Arrays;
import java.util.BitSet;

/**
 * All the ground of a level, cut along the outlines of its obstacles and areas. What lies under an
 * obstacle is kept, to be given back. The level's own vertices never go, so its shape cannot drift.
 * Freed numbers are used again, lowest first. For one thread.
 */
final class Ground extends EditableMesh {
  /** The owner of open ground. Any other is a {@link Shape#rank}. */
  static final int NOBODY = -1;

  /** The facet of every horizontal triangle. Each sloping one of the level is its own. */
  static final int LEVEL = -1;

  static final float NO_GAP = Float.POSITIVE_INFINITY;

  /** Points nearer than this, in metres, are one. It is well above the lattice's step. */
  final double weld = Math.max(1e-3, 8 * frame.step());

  final int fixedVertices;

  /** Triangles with new corners, a new owner or an edge set free, since this was last emptied. */
  final IntSet reshaped = new IntSet();

  /** Triangles changed in any way, since this was last emptied. */
  final IntSet touched = new IntSet();

  private int[] owner;
  private int[] facet;

  /** For each half-edge that is a piece of a bottleneck, the bottleneck's width. */
  private float[] gap;

  private final BitSet freeTriangles = new BitSet();
  private final BitSet freeVertices = new BitSet();

  /** Starts with open, level ground. Takes over the arrays. */
  Ground(TriangleMesh base, double[] xyz, int[] from, int[] twin) {
    super(base.frame, xyz, from, twin);
    fixedVertices = base.vertexCount();
    owner = new int[from.length / 3];
    facet = new int[owner.length];
    gap = new float[from.length];
    Arrays.fill(owner, NOBODY);
    Arrays.fill(facet, LEVEL);
    Arrays.fill(gap, NO_GAP);
    for (int t = 0; t < owner.length; t++) {
      freeTriangles.set(t, from[3 * t] < 0);
    }
    for (int v = fixedVertices; v < vertexCount(); v++) {
      freeVertices.set(v, !hasVertex(v));
    }
  }

  Ground(Ground original) {
    super(original);
    fixedVertices = original.fixedVertices;
    owner = original.owner.clone();
    facet = original.facet.clone();
    gap = original.gap.clone();
    freeTriangles.or(original.freeTriangles);
    freeVertices.or(original.freeVertices);
  }

  static Ground of(TriangleMesh base) {
    double[] xyz = new double[base.xyz.length];
    Arrays.setAll(xyz, i -> base.xyz[i]);
    Ground ground = new Ground(base, xyz, base.from.clone(), base.twin.clone());
    for (int e = 0; e < ground.edgeCount() && !base.isFlat(); e++) {
      int a = base.from(e);
      int b = base.to(e);
      if (base.y(a) != base.y(b)) {
        ground.facet[e / 3] = e / 3;
      }
      boolean spans = base.onWall(a) && base.onWall(b);
      if (base.twin(e) >= 0 && (!spans || base.width(e) < (float) ground.distance(a, b))) {
        ground.gap[e] = base.width(e);
      }
    }
    return ground;
  }

  /** Starts from the lowest edge, so that a restored copy turns round a vertex the same way. */
  @Override
  int firstSpoke(int v) {
    int first = super.firstSpoke(v);
    int lowest = first;
    for (int e = first; e >= 0 && twin(first) >= 0; e = nextSpoke(e, first)) {
      lowest = Math.min(lowest, e);
    }
    return lowest;
  }

  int owner(int t) {
    return owner[t];
  }

  void setOwner(int t, int rank) {
    owner[t] = rank;
    reshape(t);
  }

  int facet(int t) {
    return facet[t];
  }

  void setFacet(int t, int number) {
    facet[t] = number;
  }

  float gap(int e) {
    return gap[e];
  }

  void setGap(int e, float width) {
    gap[e] = width;
    touched.add(e / 3);
    if (twin(e) >= 0) {
      gap[twin(e)] = width;
      touched.add(twin(e) / 3);
    }
  }

  void reshape(int t) {
    reshaped.add(t);
    touched.add(t);
  }

  boolean isBlocked(int t) {
    return Shape.blocks(owner[t]);
  }

  /** Returns whether there is no floor across e. */
  boolean endsFloor(int e) {
    return twin(e) < 0 || isBlocked(twin(e) / 3);
  }

  /** Returns whether v is on a wall or under an obstacle. */
  boolean isSolid(int v) {
    int first = super.firstSpoke(v);
    for (int e = first; e >= 0; e = nextSpoke(e, first)) {
      if (endsFloor(e)) {
        return true;
      }
    }
    return false;
  }

  double squareToEdge(int e, double x, double z) {
    return Plane.squareToSegment(x(from(e)), z(from(e)), x(to(e)), z(to(e)), x, z);
  }

  @Override
  boolean mayFlip(int e) {
    int f = twin(e);
    return f >= 0
        && gap[e] == NO_GAP
        && owner[e / 3] == owner[f / 3]
        && facet[e / 3] == facet[f / 3];
  }

  @Override
  void flip(int e) {
    int f = twin(e);
    float first = gap[next(e)];
    gap[next(e)] = gap[previous(e)];
    gap[previous(e)] = gap[next(f)];
    gap[next(f)] = gap[previous(f)];
    gap[previous(f)] = first;
    super.flip(e);
  }

  @Override
  int splitSide(int e, int v) {
    int rest = super.splitSide(e, v);
    owner[rest / 3] = owner[e / 3];
    facet[rest / 3] = facet[e / 3];
    gap[rest] = gap[e];
    gap[next(rest)] = gap[next(e)];
    gap[previous(rest)] = NO_GAP;
    gap[next(e)] = NO_GAP;
    return rest;
  }

  @Override
  int peel(int e, int v) {
    int moved = super.peel(e, v);
    owner[moved / 3] = owner[e / 3];
    facet[moved / 3] = facet[e / 3];
    Arrays.fill(gap, moved, moved + 3, NO_GAP);
    gap[moved] = gap[e];
    gap[e] = NO_GAP;
    return moved;
  }

  @Override
  void setFrom(int e, int v) {
    super.setFrom(e, v);
    reshape(e / 3);
  }

  @Override
  void link(int e, int other) {
    super.link(e, other);
    touched.add(e / 3);
    if (other >= 0) {
      touched.add(other / 3);
    }
  }

  @Override
  int claimVertex() {
    int v = freeVertices.nextSetBit(0);
    if (v < 0) {
      return super.claimVertex();
    }
    freeVertices.clear(v);
    return v;
  }

  @Override
  int claimTriangle() {
    int t = freeTriangles.nextSetBit(0);
    if (t >= 0) {
      freeTriangles.clear(t);
      return 3 * t;
    }
    if (edgeCount() == gap.length) {
      gap = Arrays.copyOf(gap, 2 * gap.length);
      owner = Arrays.copyOf(owner, 2 * owner.length);
      facet = Arrays.copyOf(facet, owner.length);
    }
    return super.claimTriangle();
  }

  @Override
  void removeVertex(int v) {
    super.removeVertex(v);
    freeVertices.set(v);
  }

  @Override
  void removeTriangle(int e) {
    super.removeTriangle(e);
    freeTriangles.set(e / 3);
    touched.add(e / 3);
  }
}
