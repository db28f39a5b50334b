package dev.bustle.viewer.draw;

import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Field;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Records;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Coloured triangles, built up before they go to the card. Their front is anticlockwise. */
public final class Shape {
  private final Records vertices = new Records();

  /** Adds one corner, for triangles whose normals are known. */
  public Shape vertex(Vector3fc position, Vector3fc normal, int colour) {
    vertices.put(position).put(normal).colour(colour);
    return this;
  }

  public Shape triangle(Vector3fc a, Vector3fc b, Vector3fc c, int colour) {
    Vector3f normal = new Vector3f(b).sub(a).cross(new Vector3f(c).sub(a));
    if (normal.lengthSquared() > 0) {
      normal.normalize();
      vertex(a, normal, colour).vertex(b, normal, colour).vertex(c, normal, colour);
    }
    return this;
  }

  public Shape quad(Vector3fc a, Vector3fc b, Vector3fc c, Vector3fc d, int colour) {
    return triangle(a, b, c, colour).triangle(a, c, d, colour);
  }

  /**
   * Adds an upright, closed prism on a regular base, whose top may be narrower, down to a point.
   */
  public Shape column(
      Vector3fc foot, float height, Vector2fc radii, float taper, int sides, int colour) {
    Vector3f head = new Vector3f(foot).add(0, height, 0);
    for (int side = 0; side < sides; side++) {
      Vector3f from = spoke(side, sides, radii);
      Vector3f to = spoke(side + 1, sides, radii);
      Vector3f topFrom = new Vector3f(head).fma(taper, from);
      Vector3f topTo = new Vector3f(head).fma(taper, to);
      quad(from.add(foot), to.add(foot), topTo, topFrom, colour);
      triangle(head, topFrom, topTo, colour);
      triangle(foot, to, from, colour);
    }
    return this;
  }

  /** Adds a smooth ball, with so many bands from pole to pole. */
  public Shape ball(Vector3fc centre, float radius, int bands, int colour) {
    int[][] corners = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    float step = (float) Math.PI / bands;
    for (int band = 0; band < bands; band++) {
      for (int side = 0; side < 2 * bands; side++) {
        for (int[] corner : corners) {
          Vector3f normal =
              new Vector3f(0, 1, 0)
                  .rotateX((band + corner[0]) * step)
                  .rotateY((side + corner[1]) * step);
          vertex(new Vector3f(centre).fma(radius, normal), normal, colour);
        }
      }
    }
    return this;
  }

  private static Vector3f spoke(int side, int sides, Vector2fc radii) {
    double angle = 2 * Math.PI * (side + 0.5) / sides;
    return new Vector3f(
        (float) Math.sin(angle) * radii.x(), 0, (float) Math.cos(angle) * radii.y());
  }

  /** Uploads the triangles, and feeds them to a batch as position, normal and colour. */
  public void feed(Batch batch, GpuBuffer buffer) {
    batch.perVertex(
        buffer.upload(vertices),
        Field.floats("position", 3),
        Field.floats("normal", 3),
        Field.colour("colour"));
  }

  /** Replaces the triangles in a buffer that is already fed to a batch. */
  public void uploadTo(GpuBuffer buffer) {
    buffer.upload(vertices);
  }
}
