/** Runs falling sand on OpenGL compute shaders. */
@org.jspecify.annotations.NullMarked
module dev.bustle.sand.gpu {
  requires static org.jspecify;
  requires transitive dev.bustle.sand;
  requires dev.bustle.bindings;
  requires org.lwjgl;
  requires org.lwjgl.egl;
  requires org.lwjgl.opengl;

  exports dev.bustle.sand.gpu;
}
