package dev.bustle.sand.gpu.gl;

import static org.lwjgl.opengl.GL43C.*;

import dev.bustle.sand.gpu.GpuException;

/** A compiled compute shader. Only its context's thread may use it. */
public final class ComputeShader {
  private final int program;
  private final int threadsInGroup;

  public ComputeShader(String source) {
    int shader = glCreateShader(GL_COMPUTE_SHADER);
    glShaderSource(shader, source);
    glCompileShader(shader);
    program = glCreateProgram();
    glAttachShader(program, shader);
    glLinkProgram(program);
    String log = glGetShaderInfoLog(shader) + glGetProgramInfoLog(program);
    glDeleteShader(shader);
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      delete();
      throw new GpuException(
          "%s could not compile the materials, so run them on the processor. It says: %s"
              .formatted(
                  glGetString(GL_RENDERER), String.join(" ", log.lines().limit(6).toList())));
    }
    int[] size = new int[3];
    glGetProgramiv(program, GL_COMPUTE_WORK_GROUP_SIZE, size);
    threadsInGroup = size[0];
  }

  public ComputeShader set(String uniform, int... values) {
    glProgramUniform1iv(program, glGetUniformLocation(program, uniform), values);
    return this;
  }

  /** Runs at least some threads across, in each of some rows. */
  public void run(int threads, int rows) {
    glUseProgram(program);
    glDispatchCompute((threads + threadsInGroup - 1) / threadsInGroup, rows, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
  }

  /** Runs one work group in each of some rows. */
  public void runGroups(int rows) {
    run(threadsInGroup, rows);
  }

  public void delete() {
    glDeleteProgram(program);
  }
}
