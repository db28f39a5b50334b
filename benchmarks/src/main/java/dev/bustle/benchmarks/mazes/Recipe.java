package dev.bustle.benchmarks.mazes;

import dev.bustle.mazes.MazeAlgorithm;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** The mazes to measure: every algorithm, and every kind of cell. */
public enum Recipe {
  CUBE_DFS(MazeShape.CUBE, MazeAlgorithm.DFS),
  CUBE_KRUSKAL(MazeShape.CUBE, MazeAlgorithm.KRUSKAL),
  ICOSAHEDRON_PRIM(MazeShape.ICOSAHEDRON, MazeAlgorithm.PRIM),
  DODECAHEDRON_WILSON(MazeShape.DODECAHEDRON, MazeAlgorithm.WILSON),
  SPHERE_DFS(MazeShape.SPHERE, MazeAlgorithm.DFS);

  private final MazeShape shape;
  private final MazeAlgorithm algorithm;

  Recipe(MazeShape shape, MazeAlgorithm algorithm) {
    this.shape = shape;
    this.algorithm = algorithm;
  }

  /** Returns three layers at difficulty 0.5, of the size that comes nearest to so many nodes. */
  MazeSettings settings(int nodes) {
    MazeSettings base =
        MazeSettings.defaults().withShape(shape).withAlgorithm(algorithm).withDifficulty(0.5);
    return IntStream.range(1, 300)
        .mapToObj(base::withSize)
        .min(Comparator.comparingLong(settings -> Math.abs(settings.nodes() - nodes)))
        .orElseThrow();
  }

  String label() {
    return (shape + " by " + algorithm).toLowerCase(Locale.ROOT);
  }
}
