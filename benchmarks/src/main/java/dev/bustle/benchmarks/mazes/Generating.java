package dev.bustle.benchmarks.mazes;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeSettings;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Builds, carves and solves a maze on one thread, from a new seed each time. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Generating {
  @Param public Recipe recipe = Recipe.CUBE_DFS;

  @Param({"100000", "1000000"})
  public int nodes;

  private final JobSystem jobs = JobSystem.create(1);
  private MazeSettings settings = MazeSettings.defaults();

  @Setup
  public void choose() {
    settings = recipe.settings(nodes);
  }

  @TearDown
  public void close() {
    jobs.close();
  }

  @Benchmark
  public Maze generate() {
    settings = settings.withSeed(settings.seed() + 1);
    return Maze.generate(jobs, settings);
  }
}
