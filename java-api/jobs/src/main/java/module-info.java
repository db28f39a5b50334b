import org.jspecify.annotations.NullMarked;

/** Jobs, the safety system, columns and containers. Start at {@link dev.bustle.jobs.JobSystem}. */
@SuppressWarnings("module") // Those modules are built after this one.
@NullMarked
module dev.bustle.jobs {
  requires static transitive org.jspecify;
  requires dev.bustle.support;

  exports dev.bustle.jobs;
  exports dev.bustle.jobs.internal to
      dev.bustle.entities,
      dev.bustle.plugins;
}
