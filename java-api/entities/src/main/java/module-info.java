import org.jspecify.annotations.NullMarked;

/** Entities, components, queries and systems. Start at {@link dev.bustle.entities.World}. */
@NullMarked
module dev.bustle.entities {
  requires static transitive org.jspecify;
  requires transitive dev.bustle.jobs;
  requires dev.bustle.support;
  requires org.objectweb.asm;

  exports dev.bustle.entities;
}
