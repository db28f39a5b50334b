/** File handling and hashes. Only Bustle's own modules can read it. */
@SuppressWarnings("module") // Those modules are built after this one.
@org.jspecify.annotations.NullMarked
module dev.bustle.support {
  requires static org.jspecify;

  exports dev.bustle.support to
      dev.bustle.ai,
      dev.bustle.baking,
      dev.bustle.editor,
      dev.bustle.entities,
      dev.bustle.jobs,
      dev.bustle.mazes,
      dev.bustle.navigation,
      dev.bustle.plugins,
      dev.bustle.sand,
      dev.bustle.sand.blocks,
      dev.bustle.sand.gpu,
      dev.bustle.sand.lua,
      dev.bustle.scenarios,
      dev.bustle.studies;
}
