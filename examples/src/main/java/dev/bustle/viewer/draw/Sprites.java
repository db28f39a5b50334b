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
import org.lwjgl.BufferUtils;

/** Sprites that face the camera, drawn by the graphics card. */
public final class Sprites implements Easel {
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
  private final int pixels;
  private boolean hasNewKinds;
  private float z;

  public Sprites() {
    this(Sprite.PIXELS);
  }

  /** Paints each sprite at so many pixels a side, for a scene that draws them large. */
  public Sprites(int pixels) {
    this.pixels = pixels;
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas);
    glTexImage3D(
        GL_TEXTURE_2D_ARRAY,
        0,
        GL_RGBA8,
        pixels,
        pixels,
        MOST_KINDS,
        0,
        GL_BGRA,
        GL_UNSIGNED_BYTE,
        (IntBuffer) null);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  }

  @Override
  public Sprites atZ(float z) {
    this.z = z;
    return this;
  }

  @Override
  public void add(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    records.put(x, y, z).put(width, height, angle).put(layer(sprite)).put(1).colour(colour);
  }

  @Override
  public void shine(
      Sprite sprite, float x, float y, float width, float height, float angle, int colour) {
    records.put(x, y, z).put(width, height, angle).put(layer(sprite)).put(0).colour(colour);
  }

  /** Draws the sprites that were added, and forgets them. Solid things in front hide them. */
  public void draw(Camera camera) {
    buffer.upload(records);
    records.clear();
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas);
    if (hasNewKinds) {
      glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
      hasNewKinds = false;
    }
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
        pixels,
        pixels,
        1,
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        BufferUtils.createIntBuffer(pixels * pixels).put(sprite.paint(pixels)).flip());
    hasNewKinds = true;
    return layer;
  }
}
