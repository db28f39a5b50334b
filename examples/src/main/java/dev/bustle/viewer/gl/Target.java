package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;

/** The picture that a frame is drawn into, whether or not a display shows it. */
public final class Target {
  private final int samples;
  private final int drawn = glGenFramebuffers();
  private final int resolved = glGenFramebuffers();
  private final int drawnColour = glGenRenderbuffers();
  private final int drawnDepth = glGenRenderbuffers();
  private final int resolvedColour = glGenRenderbuffers();
  private int width;
  private int height;

  /** Takes the samples to a pixel, or 0 to leave edges jagged. */
  public Target(int samples) {
    this.samples = samples;
  }

  public void begin(int pixelWidth, int pixelHeight, int background) {
    if (pixelWidth != width || pixelHeight != height) {
      width = pixelWidth;
      height = pixelHeight;
      attach(drawn, drawnColour, samples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
      attach(drawn, drawnDepth, samples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
      attach(resolved, resolvedColour, 0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, width, height);
    clear(background);
  }

  /** Clears the frame, for a scene that wants another background. */
  public static void clear(int colour) {
    glDepthMask(true);
    glClearColor(Colours.red(colour), Colours.green(colour), Colours.blue(colour), 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  }

  private void attach(int framebuffer, int buffer, int bufferSamples, int format, int attachment) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, bufferSamples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  }

  /** Copies the frame to the window. */
  public void present() {
    copy(resolve(), 0);
  }

  public BufferedImage read() {
    IntBuffer pixels = BufferUtils.createIntBuffer(width * height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolve());
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] row = new int[width];
    for (int y = height - 1; y >= 0; y--) {
      pixels.get(row);
      picture.setRGB(0, y, width, 1, row, 0, width);
    }
    return picture;
  }

  private int resolve() {
    if (samples == 0) {
      return drawn;
    }
    copy(drawn, resolved);
    return resolved;
  }

  private void copy(int from, int to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
}
