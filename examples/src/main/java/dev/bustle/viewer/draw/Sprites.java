package dev.bustle.viewer.draw;

import static org.lwjgl.opengl.GL33C.*;

import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.gl.Batch;
import dev.bustle.viewer.gl.Field;
import dev.bustle.viewer.gl.GpuBuffer;
import dev.bustle.viewer.gl.Pass;
import dev.bustle.viewer.gl.Records;
import dev.bustle.viewer.gl.Shader;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;

/** Sprites that face the camera, drawn in the order of adding. Angles turn from +x towards +y. */
public final class Sprites {
  private static final int MOST_KINDS = 64;

  private final Map<Sprite, Integer> layers = new HashMap<>();
  private final int atlas = glGenTextures();
  private final Records records = new Records();
  private final GpuBuffer buffer = new GpuBuffer();
  private final Batch batch =
      new Batch(new Shader(Sprites.class, "sprites.glsl"))
          .perInstance(
              buffer,
              Field.floats("place", 3),
              Field.floats("sizeAndAngle", 3),
              Field.floats("layerAndCover", 2),
              Field.colour("colour"));
  private float z;

  public Sprites() {
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas);
    glTexImage3D(
        GL_TEXTURE_2D_ARRAY,
        0,
        GL_RGBA8,
        Sprite.PIXELS,
        Sprite.PIXELS,
        MOST_KINDS,
        0,
        GL_BGRA,
        GL_UNSIGNED_BYTE,
        (IntBuffer) null);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  /** Sets the z of the sprites that follow, for a world of three dimensions. */
  public Sprites atZ(float z) {
    this.z = z;
    return this;
  }

  /** Adds a sprite that covers what is under it. */
  public void add(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    records.put(x, y, z).put(width, height, angle).put(layer(sprite)).put(1).colour(colour);
  }

  /** Adds a sprite whose light adds to what is under it. */
  public void shine(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    records.put(x, y, z).put(width, height, angle).put(layer(sprite)).put(0).colour(colour);
  }

  /** Adds a round light. */
  public void glow(float x, float y, float radius, int colour) {
    shine(Sprite.GLOW, x, y, 2 * radius, 2 * radius, 0, colour);
  }

  /** Adds a straight bar between two points. */
  public void bar(float x0, float y0, float x1, float y1, float width, int colour) {
    float length = (float) Math.hypot(x1 - x0, y1 - y0);
    float angle = (float) Math.atan2(y1 - y0, x1 - x0);
    add(Sprite.SQUARE, (x0 + x1) / 2, (y0 + y1) / 2, length, width, angle, colour);
  }

  /** Draws the sprites that were added, and forgets them. Solid things in front hide them. */
  public void draw(Camera camera) {
    buffer.upload(records);
    records.clear();
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas);
    camera.applyTo(batch.shader());
    batch.quads(Pass.SHEER);
  }

  private int layer(Sprite sprite) {
    Integer known = layers.get(sprite);
    if (known != null) {
      return known;
    }
    int layer = layers.size();
    if (layer == MOST_KINDS) {
      throw new IllegalStateException(
          "A batch holds " + MOST_KINDS + " kinds of sprite. Keep each in a constant.");
    }
    layers.put(sprite, layer);
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas);
    glTexSubImage3D(
        GL_TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        layer,
        Sprite.PIXELS,
        Sprite.PIXELS,
        1,
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        sprite.paint());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    return layer;
  }
}
