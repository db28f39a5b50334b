package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.mesh.Limits;
import dev.bustle.navigation.mesh.MeshBuilder;
import dev.bustle.navigation.mesh.Plane;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.BitSet;

/** Reads Polyanya's navmeshes, versions 1 to 3. */
public final class MeshFormat {
  /** How far, in metres, a face's corner may dent inwards through rounding in the file. */
  private static final double DENT = 1e-3;

  private final Words words;
  private final int version;
  private final int vertexCount;
  private final int faceCount;
  private final Triangles triangles = new Triangles();
  private final BitSet sealed = new BitSet();

  private MeshFormat(Words words) {
    this.words = words;
    version = words.nextInteger("the format's version", 1, 3);
    vertexCount = words.nextInteger("the number of vertices", 0, 3 * Limits.MAX_TRIANGLES);
    faceCount = words.nextInteger("the number of faces", 0, Limits.MAX_TRIANGLES);
  }

  /** Returns the mesh of a whole file's text. */
  public static TriangleMesh read(String text) {
    Words words = new Words(text);
    while (words.hasNext()) {
      if (words.next("the header").equalsIgnoreCase("mesh") && words.isNumberNext()) {
        return new MeshFormat(words).readBody();
      }
    }
    throw new LevelException(
        1, "The header is missing or cut off. A .mesh file starts with \"mesh\" and a version.");
  }

  private TriangleMesh readBody() {
    for (int v = 0; v < vertexCount; v++) {
      readVertex();
    }
    for (int face = 0; face < faceCount; face++) {
      readFace();
    }
    if (words.hasNext()) {
      words.next("a face");
      throw new LevelException(
          words.line(),
          "The file goes on after its " + faceCount + " faces. Correct the counts in the header.");
    }
    return MeshBuilder.fromFaces(triangles.coordinates(), triangles.indices(), sealed);
  }

  private void readVertex() {
    triangles.addVertex(words.nextNumber("a vertex's x"), 0, words.nextNumber("a vertex's y"));
    if (version < 3) {
      int faces = words.nextInteger("a vertex's number of faces", 0, 2 * faceCount);
      for (int i = 0; i < faces; i++) {
        words.nextInteger("a face's number", -1, faceCount - 1);
      }
    }
  }

  private void readFace() {
    int first = version == 3 ? 1 : 0;
    boolean walkable = version < 3 || words.nextInteger("a face's walkable flag", 0, 1) == 1;
    int[] corners = new int[words.nextInteger("a face's number of vertices", 3, vertexCount)];
    int n = corners.length;
    for (int i = 0; i < n; i++) {
      corners[i] = words.nextInteger("a vertex's number", first, vertexCount - 1 + first) - first;
    }
    boolean[] wallAfter = new boolean[n];
    for (int i = 0; i < n; i++) {
      int neighbour =
          words.nextInteger(
              "a neighbour's number", version == 3 ? -faceCount : -1, faceCount - 1 + first);
      wallAfter[version == 1 ? i : (i + n - 1) % n] = neighbour < first;
    }
    if (walkable) {
      addFace(corners, wallAfter);
    }
  }

  /** A fan round the centre has no flat triangles, even where corners are in line. */
  private void addFace(int[] corners, boolean[] wallAfter) {
    int n = corners.length;
    if (n == 3) {
      int at = triangles.add(corners[0], corners[1], corners[2]);
      for (int k = 0; k < 3; k++) {
        sealed.set(at + k, wallAfter[k]);
      }
      return;
    }
    double x = 0;
    double z = 0;
    for (int v : corners) {
      x += triangles.x(v) / n;
      z += triangles.z(v) / n;
    }
    checkConvex(corners);
    int centre = triangles.addVertex(x, 0, z);
    for (int i = 0; i < n; i++) {
      sealed.set(triangles.add(corners[i], corners[(i + 1) % n], centre), wallAfter[i]);
    }
  }

  private void checkConvex(int[] corners) {
    boolean turnsLeft = false;
    boolean turnsRight = false;
    for (int i = 0; i < corners.length; i++) {
      int a = corners[i];
      int b = corners[(i + 1) % corners.length];
      int c = corners[(i + 2) % corners.length];
      double ax = triangles.x(a);
      double az = triangles.z(a);
      double cx = triangles.x(c);
      double cz = triangles.z(c);
      double turn = Plane.cross(ax, az, triangles.x(b), triangles.z(b), cx, cz);
      double slack = DENT * Plane.length(cx - ax, cz - az);
      turnsLeft |= turn > slack;
      turnsRight |= turn < -slack;
    }
    if (turnsLeft && turnsRight) {
      throw new LevelException(
          words.line(),
          "This face is not convex, or crosses itself. List its vertices in order, or split it.");
    }
  }
}
