/** Patrols, steering, flocks, fuzzy rules, state machines and behaviour trees. */
@org.jspecify.annotations.NullMarked
module dev.bustle.ai {
  requires static org.jspecify;
  requires transitive dev.bustle.backend;
  requires transitive dev.bustle.entities;
  requires dev.bustle.bindings;
  requires dev.bustle.support;
  requires java.xml;

  exports dev.bustle.ai;
}
