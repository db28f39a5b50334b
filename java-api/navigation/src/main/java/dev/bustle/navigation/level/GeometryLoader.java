package dev.bustle.navigation.level;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import java.nio.file.Path;
import java.util.ServiceLoader;

/** The service by which the baking module, where it is present, loads {@code .obj} files. */
public interface GeometryLoader {
  /** Bakes a file with the default settings. */
  NavMesh bake(Path file);

  /** Bakes a file with the loader that is installed, or says what to add. */
  static NavMesh load(Path file) {
    return ServiceLoader.load(GeometryLoader.class, GeometryLoader.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new LevelException(
                    file,
                    0,
                    "An .obj file must be baked. Add the dependency dev.bustle:bustle-baking, or"
                        + " load a .navmesh file that was baked before.",
                    null))
        .bake(file);
  }
}
