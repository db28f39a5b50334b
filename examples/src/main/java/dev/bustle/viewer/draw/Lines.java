package dev.bustle.viewer.draw;

import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Field;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Records;
import dev.bustle.viewer.gl.Shader;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Lines in the world that keep their width on the screen. They stay until they are cleared. */
public final class Lines {
  private final Records segments = new Records();
  private final GpuBuffer buffer = new GpuBuffer();
  private final Batch batch =
      new Batch(new Shader(Lines.class, "lines.glsl"))
          .perInstance(
              buffer, Field.floats("from", 3), Field.floats("to", 3), Field.colour("colour"));
  private boolean changed;

  public void add(float x0, float y0, float z0, float x1, float y1, float z1, int colour) {
    segments.put(x0, y0, z0).put(x1, y1, z1).colour(colour);
    changed = true;
  }

  public void add(Vector3fc from, Vector3fc to, int colour) {
    add(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), colour);
  }

  /** Adds a level circle. */
  public void circle(Vector3fc centre, float radius, int colour) {
    int sides = 32;
    Vector3f spoke = new Vector3f(radius, 0, 0);
    for (int side = 0; side < sides; side++) {
      Vector3f from = new Vector3f(centre).add(spoke);
      add(from, new Vector3f(centre).add(spoke.rotateY((float) (2 * Math.PI / sides))), colour);
    }
  }

  public void clear() {
    segments.clear();
    changed = true;
  }

  /** Draws them so many points wide. They win against a surface that they lie on. */
  public void draw(Camera camera, float width, Pass pass) {
    if (changed) {
      buffer.upload(segments);
      changed = false;
    }
    camera.applyTo(batch.shader()).set("width", width);
    batch.quads(pass);
  }
}
