import org.jspecify.annotations.NullMarked;

/** Bakes level geometry into navigation meshes. */
@SuppressWarnings("requires-automatic") // JTS and recast4j have no module descriptors.
@NullMarked
module dev.bustle.baking {
  requires transitive dev.bustle.navigation;
  requires org.locationtech.jts;
  requires recast;
  requires static org.jspecify;

  exports dev.bustle.baking;

  provides dev.bustle.navigation.level.GeometryLoader with
      dev.bustle.baking.obj.ObjLoader;
}
