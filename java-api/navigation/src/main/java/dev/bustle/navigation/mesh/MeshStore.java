package dev.bustle.navigation.mesh;

import static dev.bustle.support.StoredFormat.damaged;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * Writes and reads a mesh exactly as it is, inside a format that has the version. The level as it
 * was built and its edits are apart, so that a snapshot need hold only the edits.
 */
public final class MeshStore {
  /** One edit may take a mesh past the limit. */
  private static final int MAX_SLOTS = 2 * Limits.MAX_TRIANGLES;

  private MeshStore() {}

  /** Writes the level as it was built. */
  public static void writeBase(DataOutputStream out, TriangleMesh mesh) throws IOException {
    TriangleMesh base = mesh.base();
    Frame frame = base.frame;
    for (double value : new double[] {frame.x(), frame.y(), frame.z(), frame.step()}) {
      out.writeDouble(value);
    }
    out.writeBoolean(base.isLayered());
    out.writeInt(base.vertexCount());
    for (float coordinate : base.xyz) {
      out.writeFloat(coordinate);
    }
    out.writeInt(base.triangleCount());
    for (int e = 0; e < base.from.length; e++) {
      out.writeInt(base.from(e));
      out.writeInt(base.twin(e));
      out.writeFloat(base.width(e));
    }
  }

  public static TriangleMesh readBase(DataInputStream in) throws IOException {
    Frame frame = new Frame(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
    Soundness.checkFrame(frame);
    boolean layered = in.readBoolean();
    double[] xyz = readVertices(in, frame, new double[0]);
    int[] from = new int[3 * count(in, 1, Limits.MAX_TRIANGLES)];
    int[] twin = new int[from.length];
    float[] width = new float[from.length];
    for (int e = 0; e < from.length; e++) {
      from[e] = count(in, 0, xyz.length / 3 - 1);
      twin[e] = count(in, -1, from.length - 1);
      width[e] = in.readFloat();
    }
    Soundness.check(new EditableMesh(frame, xyz, from, twin), xyz.length / 3, width);
    float[] floats = new float[xyz.length];
    for (int i = 0; i < xyz.length; i++) {
      floats[i] = (float) xyz[i];
    }
    return new TriangleMesh(frame, floats, from, twin, width, layered);
  }

  /** Writes the features, and the ground as they have cut it. */
  public static void writeEdits(DataOutputStream out, TriangleMesh mesh) throws IOException {
    Edits edits = mesh.edits;
    out.writeBoolean(edits != null);
    if (edits == null) {
      return;
    }
    out.writeInt(edits.nextId);
    out.writeInt(edits.features.size());
    for (var entry : edits.features.entrySet()) {
      out.writeInt(entry.getKey());
      FeatureStore.write(out, entry.getValue());
    }
    Ground ground = edits.ground;
    out.writeInt(ground.vertexCount() - ground.fixedVertices);
    for (int v = ground.fixedVertices; v < ground.vertexCount(); v++) {
      out.writeFloat(ground.hasVertex(v) ? (float) ground.x(v) : 0);
      out.writeFloat(ground.hasVertex(v) ? (float) ground.y(v) : 0);
      out.writeFloat(ground.hasVertex(v) ? (float) ground.z(v) : 0);
    }
    out.writeInt(ground.edgeCount() / 3);
    for (int t = 0; t < ground.edgeCount() / 3; t++) {
      out.writeBoolean(ground.hasEdge(3 * t));
      if (ground.hasEdge(3 * t)) {
        out.writeInt(ground.owner(t));
        out.writeInt(ground.facet(t));
        for (int e = 3 * t; e < 3 * t + 3; e++) {
          out.writeInt(ground.from(e));
          out.writeInt(ground.twin(e));
          out.writeFloat(ground.gap(e));
        }
      }
    }
  }

  /** Returns an immutable mesh. Of the given level, only what it was built as counts. */
  public static TriangleMesh readEdits(DataInputStream in, TriangleMesh level) throws IOException {
    TriangleMesh base = level.base();
    if (!in.readBoolean()) {
      return base;
    }
    int nextId = count(in, 0, Shape.FIRST_OBSTACLE);
    var features = FeatureStore.readAll(in, nextId);
    Edits edits = new Edits(base, readGround(in, base));
    edits.nextId = nextId;
    edits.features.putAll(features);
    features.forEach(
        (id, feature) -> {
          Shape shape = Shape.of(base, id, feature);
          if (shape != null) {
            edits.shapes.put(shape.rank(), shape);
          }
        });
    for (int t = 0; t < edits.ground.edgeCount() / 3; t++) {
      int owner = edits.ground.owner(t);
      if (owner != Ground.NOBODY && !edits.shapes.containsKey(owner)) {
        throw damaged("a triangle belongs to no feature");
      }
    }
    TriangleMesh mesh = new TriangleMesh(base);
    MeshEditor.takeOver(mesh, edits).publish(new MeshChange());
    return mesh;
  }

  private static Ground readGround(DataInputStream in, TriangleMesh base) throws IOException {
    double[] fixed = new double[base.xyz.length];
    Arrays.setAll(fixed, i -> base.xyz[i]);
    double[] xyz = readVertices(in, base.frame, fixed);
    int[] owner = new int[count(in, base.triangleCount(), MAX_SLOTS)];
    int[] facet = new int[owner.length];
    int[] from = new int[3 * owner.length];
    int[] twin = new int[from.length];
    float[] gap = new float[from.length];
    Arrays.fill(owner, Ground.NOBODY);
    Arrays.fill(from, -1);
    Arrays.fill(twin, -1);
    for (int t = 0; t < owner.length; t++) {
      if (in.readBoolean()) {
        owner[t] = in.readInt();
        facet[t] = in.readInt();
        for (int e = 3 * t; e < 3 * t + 3; e++) {
          from[e] = count(in, 0, xyz.length / 3 - 1);
          twin[e] = count(in, -1, from.length - 1);
          gap[e] = in.readFloat();
        }
      }
    }
    Ground ground = new Ground(base, xyz, from, twin);
    Soundness.check(ground, base.vertexCount(), gap);
    for (int e = 0; e < from.length; e++) {
      ground.setOwner(e / 3, owner[e / 3]);
      ground.setFacet(e / 3, facet[e / 3]);
      ground.setGap(e, gap[e]);
    }
    ground.reshaped.clear();
    return ground;
  }

  private static double[] readVertices(DataInputStream in, Frame frame, double[] known)
      throws IOException {
    double[] xyz = Arrays.copyOf(known, known.length + 3 * count(in, 0, 3 * Limits.MAX_TRIANGLES));
    for (int i = known.length; i < xyz.length; i++) {
      xyz[i] = in.readFloat();
      if (!(Math.abs(xyz[i]) <= Limits.MAX_SPAN) || (i % 3 != 1 && frame.snap(xyz[i]) != xyz[i])) {
        throw damaged("a vertex is out of place");
      }
    }
    return xyz;
  }

  static int count(DataInputStream in, int min, int max) throws IOException {
    int value = in.readInt();
    if (value < min || value > max) {
      throw damaged("a count or an index of the level is out of range");
    }
    return value;
  }

  static long checksumOfEdits(TriangleMesh mesh) {
    CRC32 crc = new CRC32();
    OutputStream sink = new CheckedOutputStream(OutputStream.nullOutputStream(), crc);
    try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(sink))) {
      writeEdits(out, mesh);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return crc.getValue();
  }
}
