package dev.bustle.viewer.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shader and the buffers that feed it, drawn in one call. It draws as many vertices and instances
 * as its shortest buffers hold, so it never reads past one.
 */
public final class Batch {
  private record Source(GpuBuffer buffer, int stride, boolean perInstance) {}

  private final Shader shader;
  private final int array = glGenVertexArrays();
  private final List<Source> sources = new ArrayList<>();

  public Batch(Shader shader) {
    this.shader = shader;
  }

  /** Feeds each vertex with one record of these fields. */
  public Batch perVertex(GpuBuffer buffer, Field... fields) {
    return add(buffer, false, fields);
  }

  /**
   * Feeds each instance with one record of these fields. With one field, the buffer is a column.
   */
  public Batch perInstance(GpuBuffer buffer, Field... fields) {
    return add(buffer, true, fields);
  }

  private Batch add(GpuBuffer buffer, boolean perInstance, Field... fields) {
    int stride = Stream.of(fields).mapToInt(Field::words).sum();
    glBindVertexArray(array);
    buffer.bind();
    long offset = 0;
    for (Field field : fields) {
      int at = shader.attribute(field.name());
      if (at >= 0) {
        glEnableVertexAttribArray(at);
        glVertexAttribDivisor(at, perInstance ? 1 : 0);
        if (field.isColour()) {
          glVertexAttribPointer(at, GL_BGRA, GL_UNSIGNED_BYTE, true, 4 * stride, offset);
        } else {
          glVertexAttribPointer(at, field.words(), GL_FLOAT, false, 4 * stride, offset);
        }
      }
      offset += 4L * field.words();
    }
    sources.add(new Source(buffer, stride, perInstance));
    return this;
  }

  /** Makes the shader current, and returns it for its uniforms to be set. */
  public Shader shader() {
    return shader.use();
  }

  public void triangles(Pass pass) {
    draw(pass, GL_TRIANGLES, count(false, 0));
  }

  public void points(Pass pass) {
    glEnable(GL_PROGRAM_POINT_SIZE);
    draw(pass, GL_POINTS, count(false, 0));
  }

  /** Draws four corners an instance, for a shader that takes them from {@code gl_VertexID}. */
  public void quads(Pass pass) {
    draw(pass, GL_TRIANGLE_STRIP, count(false, 4));
  }

  private void draw(Pass pass, int mode, int vertices) {
    int instances = count(true, 1);
    if (vertices > 0 && instances > 0) {
      pass.apply();
      shader.use();
      glBindVertexArray(array);
      glDrawArraysInstanced(mode, 0, vertices, instances);
    }
  }

  private int count(boolean perInstance, int withNoBuffer) {
    int least = Integer.MAX_VALUE;
    for (Source source : sources) {
      if (source.perInstance() == perInstance) {
        least = Math.min(least, source.buffer().words() / source.stride());
      }
    }
    return least == Integer.MAX_VALUE ? withNoBuffer : least;
  }
}
