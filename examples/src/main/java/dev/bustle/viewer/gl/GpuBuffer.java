package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.lwjgl.BufferUtils;

/** A column, or a run of records, on the graphics card. Each upload replaces all of it. */
public final class GpuBuffer implements AutoCloseable {
  private final int id = glGenBuffers();
  private FloatBuffer staging = BufferUtils.createFloatBuffer(0);
  private int words;

  /** Uploads what remains of a direct buffer. */
  public GpuBuffer upload(FloatBuffer values) {
    prepare(values);
    glBufferData(GL_ARRAY_BUFFER, values, GL_STREAM_DRAW);
    return this;
  }

  public GpuBuffer upload(IntBuffer values) {
    prepare(values);
    glBufferData(GL_ARRAY_BUFFER, values, GL_STREAM_DRAW);
    return this;
  }

  public GpuBuffer upload(Records records) {
    records.uploadTo(this);
    return this;
  }

  /** Uploads what a bulk read-out puts, such as {@code crowd::copyPositionsTo}. */
  public GpuBuffer upload(int floats, Consumer<FloatBuffer> readOut) {
    if (staging.capacity() < floats) {
      staging = BufferUtils.createFloatBuffer(Math.max(floats, 2 * staging.capacity()));
    }
    readOut.accept(staging.clear().limit(floats));
    return upload(staging.flip());
  }

  private void prepare(Buffer values) {
    if (!values.isDirect()) {
      throw new IllegalArgumentException("OpenGL reads only direct buffers. Allocate one.");
    }
    words = values.remaining();
    bind();
  }

  void bind() {
    glBindBuffer(GL_ARRAY_BUFFER, id);
  }

  int words() {
    return words;
  }

  @Override
  public void close() {
    words = 0;
    glDeleteBuffers(id);
  }
}
