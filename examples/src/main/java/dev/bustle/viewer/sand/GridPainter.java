package dev.bustle.viewer.sand;

import dev.bustle.viewer.Window;
import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.RenderTexture;
import dev.bustle.viewer.gl.Shader;

/** Draws a grid's texture, with the light of what glows spread round it. */
final class GridPainter {
  /** Light is spread on a picture with one texel to this many points. */
  private static final float POINTS_PER_TEXEL = 5;

  private final Window window;
  private final Batch cells = new Batch(new Shader(GridPainter.class, "cells.glsl"));
  private final Batch emitters = new Batch(new Shader(GridPainter.class, "emitters.glsl"));
  private final Batch blur = new Batch(new Shader(GridPainter.class, "blur.glsl"));
  private final RenderTexture between = RenderTexture.ofColours();
  private final RenderTexture nearGlow = RenderTexture.ofColours();
  private final RenderTexture farGlow = RenderTexture.ofColours();

  GridPainter(Window window) {
    this.window = window;
  }

  void draw(int texture, Camera camera) {
    pass(nearGlow, emitters, () -> camera.applyTo(emitters.shader()).texture("cells", 0, texture));
    spread(nearGlow, nearGlow, 0.7f);
    spread(nearGlow, farGlow, 3);
    camera
        .applyTo(cells.shader())
        .texture("cells", 0, texture)
        .texture("nearGlow", 1, nearGlow.texture())
        .texture("farGlow", 2, farGlow.texture());
    cells.quads(Pass.FLAT);
  }

  private void spread(RenderTexture from, RenderTexture to, float texels) {
    pass(
        between,
        blur,
        () -> blur.shader().texture("source", 0, from.texture()).set("stride", texels, 0));
    pass(
        to,
        blur,
        () -> blur.shader().texture("source", 0, between.texture()).set("stride", 0, texels));
  }

  private void pass(RenderTexture target, Batch batch, Runnable uniforms) {
    target.draw(
        (int) Math.ceil(window.width() / POINTS_PER_TEXEL),
        (int) Math.ceil(window.height() / POINTS_PER_TEXEL),
        () -> {
          uniforms.run();
          batch.quads(Pass.FLAT);
        });
  }
}
