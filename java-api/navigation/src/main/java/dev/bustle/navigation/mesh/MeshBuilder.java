package dev.bustle.navigation.mesh;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Turns triangles into a {@link TriangleMesh}: weld, stitch, simplify, mark the bottlenecks. Every
 * method takes x, y, z for each vertex and three vertex numbers for each triangle.
 */
public final class MeshBuilder {
  /** How far apart, in metres, a modelling tool may leave vertices that are meant to be one. */
  private static final double WELD = 1e-3;

  private final EditableMesh mesh;
  private final double tolerance;
  private boolean layered;

  /** The weld of triangles that share their vertices already, and of which none is repeated. */
  private static final double WELDED = -1;

  private MeshBuilder(double[] xyz, int[] indices, BitSet sealed, double weld) {
    Limits.checkSoup(xyz, indices);
    mesh = new EditableMesh(Frame.around(xyz, indices));
    tolerance = Math.max(weld, mesh.frame.tolerance());
    if (weld == WELDED) {
      addWelded(xyz, indices);
    } else {
      addTriangles(xyz, indices, sealed);
    }
    Stitcher.joinEdges(mesh);
    Slivers.remove(mesh);
    if (IntStream.range(0, mesh.edgeCount()).noneMatch(mesh::hasEdge)) {
      throw Limits.noFloor();
    }
  }

  /** Builds from triangles that share vertices and edges, do not overlap, and all turn left. */
  public static TriangleMesh fromWeldedTriangles(double[] xyz, int[] indices) {
    return new MeshBuilder(xyz, indices, new BitSet(), WELDED).finish();
  }

  /** Builds from triangles that are known not to overlap, but may meet in T-junctions. */
  public static TriangleMesh fromTiles(double[] xyz, int[] indices) {
    return new MeshBuilder(xyz, indices, new BitSet(), 0).joinTJunctions().finish();
  }

  /**
   * Builds from a file's faces. Bit {@code i} of {@code sealed} makes a wall of the edge that
   * starts at {@code indices[i]}, even where there is floor behind it.
   */
  public static TriangleMesh fromFaces(double[] xyz, int[] indices, BitSet sealed) {
    return new MeshBuilder(xyz, indices, sealed, 0)
        .refuseTangle(xyz, indices)
        .joinTJunctions()
        .refuseOverlaps()
        .finish();
  }

  /** Builds from triangles of which nothing is known. */
  public static TriangleMesh fromLooseTriangles(double[] xyz, int[] indices) {
    return new MeshBuilder(xyz, indices, new BitSet(), WELD)
        .refuseTangle(xyz, indices)
        .joinTJunctions()
        .refuseOverlaps()
        .finish();
  }

  /**
   * Builds from triangles that meet edge to edge, but whose walls were straightened one by one and
   * so may overlap a little where a cliff runs out.
   */
  public static TriangleMesh fromTracedSurface(double[] xyz, int[] indices) {
    MeshBuilder builder = new MeshBuilder(xyz, indices, new BitSet(), 0);
    builder.layered = Overlaps.findLayers(builder.mesh, builder.tolerance, false);
    return builder.finish();
  }

  /** Vertices are numbered as the triangles come to them, as they are by a {@link Welder}. */
  private void addWelded(double[] xyz, int[] indices) {
    Frame frame = mesh.frame;
    int[] numbers = new int[xyz.length / 3];
    Arrays.fill(numbers, -1);
    for (int v : indices) {
      if (numbers[v] < 0) {
        numbers[v] =
            mesh.addVertex(
                xyz[3 * v] - frame.x(), xyz[3 * v + 1] - frame.y(), xyz[3 * v + 2] - frame.z());
      }
    }
    for (int i = 0; i < indices.length; i += 3) {
      mesh.addTriangle(numbers[indices[i]], numbers[indices[i + 1]], numbers[indices[i + 2]]);
    }
  }

  private void addTriangles(double[] xyz, int[] indices, BitSet sealed) {
    Frame frame = mesh.frame;
    Welder welder = new Welder(mesh, tolerance, indices.length / 6);
    int[] welded = new int[xyz.length / 3];
    Arrays.fill(welded, -1);
    for (int v : indices) {
      if (welded[v] < 0) {
        welded[v] =
            welder.vertexAt(
                xyz[3 * v] - frame.x(), xyz[3 * v + 1] - frame.y(), xyz[3 * v + 2] - frame.z());
      }
    }
    LongIntMap thirdVertex = new LongIntMap(indices.length / 3);
    for (int i = 0; i < indices.length; i += 3) {
      int p = 3 * indices[i];
      int q = 3 * indices[i + 1];
      int r = 3 * indices[i + 2];
      double area = Plane.cross(xyz[p], xyz[p + 2], xyz[q], xyz[q + 2], xyz[r], xyz[r + 2]);
      boolean reversed = area < 0;
      int a = welded[indices[i]];
      int b = welded[indices[reversed ? i + 2 : i + 1]];
      int c = welded[indices[reversed ? i + 1 : i + 2]];
      // A sliver still ties its neighbours together, so it stays until they are stitched.
      if (area != 0
          && (mesh.cross(a, b, c) > 0 || Slivers.isSliver(mesh, a, b, c, 2 * tolerance))
          && isNew(thirdVertex, a, b, c)) {
        int e = mesh.addTriangle(a, b, c);
        for (int k = 0; k < 3; k++) {
          if (sealed.get(i + (reversed ? 2 - k : k))) {
            mesh.link(e + k, Stitcher.SEALED);
          }
        }
      }
    }
  }

  private static boolean isNew(LongIntMap thirdVertex, int a, int b, int c) {
    if (b < a || c < a) {
      return isNew(thirdVertex, b, c, a);
    }
    return thirdVertex.put(LongIntMap.pair(a, b), c) != c;
  }

  private MeshBuilder refuseTangle(double[] xyz, int[] indices) {
    double[] boxes = new double[indices.length / 3 * 4];
    for (int t = 0; t < indices.length / 3; t++) {
      for (int axis = 0; axis < 2; axis++) {
        double a = xyz[3 * indices[3 * t] + 2 * axis];
        double b = xyz[3 * indices[3 * t + 1] + 2 * axis];
        double c = xyz[3 * indices[3 * t + 2] + 2 * axis];
        boxes[4 * t + axis] = Math.min(a, Math.min(b, c));
        boxes[4 * t + 2 + axis] = Math.max(a, Math.max(b, c));
      }
    }
    Limits.checkTangle(boxes, "triangles");
    return this;
  }

  private MeshBuilder joinTJunctions() {
    Stitcher.joinTJunctions(mesh, tolerance);
    return this;
  }

  private MeshBuilder refuseOverlaps() {
    layered = Overlaps.findLayers(mesh, tolerance, true);
    return this;
  }

  private TriangleMesh finish() {
    Stitcher.finish(mesh);
    Simplifier.simplify(mesh);
    return Packer.pack(mesh, Bottlenecks.makeEdges(mesh), layered);
  }
}
