package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;

/** A texture that is drawn into in the middle of a frame, and read with smoothing. */
public final class RenderTexture {
  private final int texture = glGenTextures();
  private final int framebuffer = glGenFramebuffers();
  private final boolean depth;
  private int width;
  private int height;

  private RenderTexture(boolean depth) {
    this.depth = depth;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(
        GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, depth ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
  }

  public static RenderTexture ofColours() {
    return new RenderTexture(false);
  }

  /** A shader reads this kind through a {@code sampler2DShadow}. */
  static RenderTexture ofDepths() {
    return new RenderTexture(true);
  }

  /** Clears it at a size, draws into it, and goes back to the frame. */
  public void draw(int newWidth, int newHeight, Runnable drawing) {
    int frame = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
    int[] viewport = new int[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (newWidth != width || newHeight != height) {
      width = newWidth;
      height = newHeight;
      allocate();
    }
    glViewport(0, 0, width, height);
    Target.clear(0);
    drawing.run();
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
  }

  private void allocate() {
    int format = depth ? GL_DEPTH_COMPONENT24 : GL_RGBA16F;
    int channels = depth ? GL_DEPTH_COMPONENT : GL_RGBA;
    int attachment = depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(
        GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL_FLOAT, (FloatBuffer) null);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(depth ? GL_NONE : attachment);
    glReadBuffer(GL_NONE);
  }

  public int texture() {
    return texture;
  }
}
