package dev.bustle.baking.obj;

import dev.bustle.baking.BakeSettings;
import dev.bustle.baking.Baker;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.level.GeometryLoader;
import java.nio.file.Path;

/** Lets {@link NavMesh#load} take {@code .obj} files. */
public final class ObjLoader implements GeometryLoader {
  @Override
  public NavMesh bake(Path file) {
    return Baker.bake(file, BakeSettings.defaults());
  }
}
