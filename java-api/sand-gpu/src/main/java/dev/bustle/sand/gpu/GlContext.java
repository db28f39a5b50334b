package dev.bustle.sand.gpu;

/**
 * An OpenGL context that a program lends to a {@link SandGpu}, and uses for nothing else. To draw
 * from {@link SandGpu#texture}, make one that shares objects with the window's, such as that of a
 * hidden GLFW window. It must outlive the {@code SandGpu}.
 */
public interface GlContext {
  /** Makes the context current on the calling thread, which is the {@code SandGpu}'s own. */
  void makeCurrent();

  /** Leaves that thread with no context. It is the last call, and comes even after a failure. */
  void release();
}
