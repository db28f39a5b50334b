import org.jspecify.annotations.NullMarked;

/** Concentric mazes: graphs, carving, meshes and a navigator. */
@NullMarked
module dev.bustle.mazes {
  requires transitive dev.bustle.jobs;
  requires com.fasterxml.jackson.core;
  requires dev.bustle.support;
  requires static org.jspecify;

  exports dev.bustle.mazes;
}
