package dev.bustle.mazes;

import dev.bustle.jobs.JobSystem;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Mazes to test, and naive answers about them. */
final class Mazes {
  private Mazes() {}

  static MazeSettings settings(MazeShape shape, int layers, int size) {
    return MazeSettings.defaults().withShape(shape).withLayers(layers).withSize(size);
  }

  static Maze of(MazeSettings settings) {
    try (JobSystem jobs = JobSystem.create(1)) {
      return Maze.generate(jobs, settings);
    }
  }

  static Arbitrary<Maze> any(int maxLayers, int maxSize, Arbitrary<Double> difficulties) {
    return Combinators.combine(
            Arbitraries.of(MazeShape.class),
            Arbitraries.integers().between(1, maxLayers),
            Arbitraries.integers().between(1, maxSize),
            Arbitraries.of(MazeAlgorithm.class),
            difficulties,
            Arbitraries.longs())
        .as(
            (shape, layers, size, algorithm, difficulty, seed) ->
                of(
                    settings(shape, layers, size)
                        .withAlgorithm(algorithm)
                        .withDifficulty(difficulty)
                        .withSeed(seed)));
  }

  static int[] breadthFirst(Maze maze, int origin) {
    int[] distances = new int[maze.nodes()];
    Arrays.fill(distances, -1);
    distances[origin] = 0;
    Queue<Integer> queue = new ArrayDeque<>();
    queue.add(origin);
    while (!queue.isEmpty()) {
      int node = queue.remove();
      for (int other : maze.passages(node)) {
        if (distances[other] < 0) {
          distances[other] = distances[node] + 1;
          queue.add(other);
        }
      }
    }
    return distances;
  }
}
