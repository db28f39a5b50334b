import org.jspecify.annotations.NullMarked;

/** Jobs, handles, the safety system and columns. Start at {@link dev.bustle.jobs.JobSystem}. */
@NullMarked
module dev.bustle.jobs {
  requires static transitive org.jspecify;
  requires dev.bustle.support;

  exports dev.bustle.jobs;
}
