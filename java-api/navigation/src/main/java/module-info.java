/** Navigation meshes, paths and crowds. */
// JTS has no module descriptor, and the baking module is built after this one.
@SuppressWarnings({"requires-automatic", "module"})
@org.jspecify.annotations.NullMarked
module dev.bustle.navigation {
  requires static org.jspecify;
  requires transitive dev.bustle.backend;
  requires transitive dev.bustle.entities;
  requires transitive dev.bustle.jobs;
  requires dev.bustle.bindings;
  requires dev.bustle.support;
  requires org.locationtech.jts;

  exports dev.bustle.navigation;
  exports dev.bustle.navigation.level to
      dev.bustle.baking;
  exports dev.bustle.navigation.mesh to
      dev.bustle.baking;

  uses dev.bustle.navigation.level.GeometryLoader;
}
