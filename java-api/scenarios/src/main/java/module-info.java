import org.jspecify.annotations.NullMarked;

/** Crowd scenarios: files, placement, runs, trajectories and pictures. */
// JTS and tomlj have no module descriptors, and studies is built later.
@SuppressWarnings({"requires-automatic", "module"})
@NullMarked
module dev.bustle.scenarios {
  requires transitive dev.bustle.navigation;
  requires dev.bustle.support;
  requires java.desktop;
  requires org.locationtech.jts;
  requires org.tomlj;
  requires static org.jspecify;

  exports dev.bustle.scenarios;
  exports dev.bustle.scenarios.bodies to
      dev.bustle.studies;
}
