/** The choice between the native core and its Java twin. */
@org.jspecify.annotations.NullMarked
module dev.bustle.backend {
  requires static org.jspecify;
  requires dev.bustle.bindings;

  exports dev.bustle.backend;
}
