package dev.bustle.viewer.draw;

import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Field;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Records;
import dev.bustle.viewer.gl.Shader;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * Lit copies of one shape, which faces +z with y up. A corner whose alpha is under 255 shines by
 * itself, wholly so at 0.
 */
public final class Models {
  private static final Matrix4fc IDENTITY = new Matrix4f();

  private final Records copies = new Records();
  private final GpuBuffer vertices = new GpuBuffer();
  private final GpuBuffer instances = new GpuBuffer();
  private final Batch batch = new Batch(new Shader(Models.class, "models.glsl"));

  public Models(Shape shape) {
    shape.feed(batch, vertices);
    batch.perInstance(
        instances,
        Field.floats("place", 3),
        Field.floats("forward", 3),
        Field.floats("size", 1),
        Field.colour("tint"));
  }

  public void reshape(Shape shape) {
    shape.uploadTo(vertices);
  }

  /** Adds a copy to the next {@link #draw}. The direction may have any length. */
  public void add(
      float x,
      float y,
      float z,
      float forwardX,
      float forwardY,
      float forwardZ,
      float size,
      int tint) {
    copies.put(x, y, z).put(forwardX, forwardY, forwardZ).put(size).colour(tint);
  }

  /** Draws the copies that were added, and forgets them. */
  public void draw(Camera camera, Light light) {
    drawCopies(camera, light, IDENTITY, Pass.SOLID);
  }

  /** Draws one copy under a transform that scales evenly. A tint with alpha makes it sheer. */
  public void drawOne(Camera camera, Light light, Matrix4fc transform, int tint) {
    add(0, 0, 0, 0, 0, 1, 1, tint);
    drawCopies(camera, light, transform, tint >>> 24 == 255 ? Pass.SOLID : Pass.SHEER);
  }

  private void drawCopies(Camera camera, Light light, Matrix4fc transform, Pass pass) {
    instances.upload(copies);
    copies.clear();
    light.applyTo(camera.applyTo(batch.shader())).set("transform", transform);
    batch.triangles(pass);
  }
}
