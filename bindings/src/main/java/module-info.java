/** The native core and its generated JNI. Only Bustle's own modules can read it. */
@SuppressWarnings("module") // Those modules are built after this one.
@org.jspecify.annotations.NullMarked
module dev.bustle.bindings {
  requires static org.jspecify;
  requires org.bytedeco.javacpp;

  exports dev.bustle.bindings to
      dev.bustle.ai,
      dev.bustle.backend,
      dev.bustle.navigation,
      dev.bustle.plugins,
      dev.bustle.sand,
      dev.bustle.sand.gpu,
      dev.bustle.sand.lua;
  exports dev.bustle.bindings.spi to
      dev.bustle.core.linux.arm64,
      dev.bustle.core.linux.x86_64,
      dev.bustle.core.macosx.arm64,
      dev.bustle.core.macosx.x86_64,
      dev.bustle.core.none,
      dev.bustle.core.windows.x86_64;

  uses dev.bustle.bindings.spi.CoreModule;

  // JavaCPP reads the preset's annotations, and the library from the jar.
  opens dev.bustle.bindings to
      org.bytedeco.javacpp;
  opens dev.bustle.bindings.preset to
      org.bytedeco.javacpp;
}
