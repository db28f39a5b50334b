package dev.bustle.baking;

import dev.bustle.baking.obj.ObjFormat;
import dev.bustle.baking.recast.Geometry;
import dev.bustle.baking.recast.Pipeline;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.level.InputFiles;
import java.nio.file.Path;

/**
 * Finds the walkable floor in a level's geometry, with Recast.
 *
 * <pre>{@code
 * NavMesh castle = Baker.bake(Path.of("castle.obj"), BakeSettings.defaults().withStep(0.3));
 * castle.save(Path.of("castle.navmesh"));
 * }</pre>
 *
 * <p>Geometry is in metres with y up, and a floor's corners run counter-clockwise as seen from
 * above, as modelling tools export them. Safe on any thread. Geometry that cannot be used throws
 * {@link dev.bustle.navigation.LevelException}.
 */
public final class Baker {
  private Baker() {}

  /** Bakes a Wavefront {@code .obj} file. Only its vertices and faces count. */
  public static NavMesh bake(Path file, BakeSettings settings) {
    return InputFiles.parse(file, text -> Pipeline.bake(ObjFormat.read(text), settings));
  }

  /**
   * Bakes triangles: floors, walls, ceilings and all.
   *
   * @param xyz three coordinates for each vertex
   * @param indices three vertex numbers for each triangle, counted from 0
   */
  public static NavMesh bake(double[] xyz, int[] indices, BakeSettings settings) {
    return Pipeline.bake(new Geometry(xyz.clone(), indices.clone()), settings);
  }
}
