package dev.bustle.viewer.crowd;

import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Light;
import dev.bustle.viewer.draw.Shape;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Shader;
import dev.bustle.viewer.gl.ShadowMap;
import org.joml.Vector3f;

/** Draws a level's floor and scenery, in the sun. */
final class LevelPainter {
  private static final int PAVING = 0xffcfc9bd;
  private static final int HIGH_PAVING = 0xffe6c9a0;

  private final ShadowMap shadows = new ShadowMap();
  private final Shader shader = new Shader(LevelPainter.class, "level.glsl");
  private final Batch floor = new Batch(shader);
  private final Batch scenery = new Batch(shader);
  private final Batch casters = new Batch(new Shader(LevelPainter.class, "caster.glsl"));
  private final GpuBuffer floorVertices = new GpuBuffer();
  private final GpuBuffer sceneryVertices = new GpuBuffer();
  private final Light light;

  LevelPainter(Light light) {
    this.light = light;
    new Shape().feed(floor, floorVertices);
    new Shape().feed(scenery, sceneryVertices);
    new Shape().feed(casters, sceneryVertices);
  }

  void show(Ground ground) {
    float groundHeight = ground.min.y();
    float rise = Math.max(1, ground.max.y() - groundHeight);
    Shape paving = new Shape();
    for (int i = 0; i < ground.triangles.length; i += 9) {
      paving.triangle(
          ground.corner(i, new Vector3f()),
          ground.corner(i + 3, new Vector3f()),
          ground.corner(i + 6, new Vector3f()),
          PAVING);
    }
    paving.uploadTo(floorVertices);
    shader.use().colour("highPaving", HIGH_PAVING).set("heights", groundHeight, rise);
    Scenery.of(ground.level).uploadTo(sceneryVertices);
    float margin = 1 + ground.min.distance(ground.max) / 50;
    shadows.cast(
        light.toSun(),
        new Vector3f(ground.min).sub(margin, margin, margin),
        new Vector3f(ground.max).add(margin, Scenery.TALLEST, margin),
        sunView -> {
          casters.shader().set("sunView", sunView);
          casters.triangles(Pass.SOLID);
        });
  }

  /** Gives a shader the camera, the light and the shadows. */
  Shader illuminate(Shader lit, Camera camera) {
    return shadows.applyTo(light.applyTo(camera.applyTo(lit)));
  }

  void draw(Camera camera, boolean tintTriangles, DensityMap density, boolean showDensity) {
    density.applyTo(illuminate(shader.use(), camera));
    shader.set("isFloor", 0);
    scenery.triangles(Pass.SOLID);
    shader
        .set("isFloor", 1)
        .set("tintTriangles", tintTriangles ? 1 : 0)
        .set("showDensity", showDensity ? 1 : 0);
    floor.triangles(Pass.SOLID);
  }
}
