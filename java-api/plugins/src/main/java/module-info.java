/** Native and Java plugins, reloaded live. Start at {@link dev.bustle.plugins.Plugins}. */
@org.jspecify.annotations.NullMarked
module dev.bustle.plugins {
  requires static org.jspecify;
  requires transitive dev.bustle.backend;
  requires transitive dev.bustle.entities;
  requires transitive dev.bustle.jobs;
  requires transitive dev.bustle.sand;
  requires dev.bustle.bindings;
  requires dev.bustle.support;

  exports dev.bustle.plugins;

  uses dev.bustle.plugins.Plugin;
}
