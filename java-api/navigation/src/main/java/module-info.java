/** Navigation meshes, paths and crowds. */
@SuppressWarnings("requires-automatic") // JTS has no module descriptor.
@org.jspecify.annotations.NullMarked
module dev.bustle.navigation {
  requires static org.jspecify;
  requires transitive dev.bustle.backend;
  requires transitive dev.bustle.jobs;
  requires dev.bustle.bindings;
  requires dev.bustle.support;
  requires org.locationtech.jts;

  exports dev.bustle.navigation;
}
