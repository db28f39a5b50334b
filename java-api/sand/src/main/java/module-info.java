/** Falling sand and cellular automata. */
// The modules that reach inside are built after this one, and tomlj has no module descriptor.
@SuppressWarnings({"module", "requires-automatic"})
@org.jspecify.annotations.NullMarked
module dev.bustle.sand {
  requires static org.jspecify;
  requires transitive dev.bustle.backend;
  requires transitive dev.bustle.entities;
  requires transitive dev.bustle.jobs;
  requires dev.bustle.bindings;
  requires dev.bustle.support;
  requires java.desktop;
  requires org.tomlj;

  exports dev.bustle.sand;
  exports dev.bustle.sand.engine to
      dev.bustle.sand.blocks,
      dev.bustle.sand.gpu,
      dev.bustle.sand.lua;
  exports dev.bustle.sand.kernel to
      dev.bustle.sand.gpu,
      dev.bustle.sand.lua;
  exports dev.bustle.sand.program to
      dev.bustle.sand.blocks,
      dev.bustle.sand.gpu,
      dev.bustle.sand.lua;

  uses dev.bustle.sand.ModFormat;
}
