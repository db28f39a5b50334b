package dev.bustle.benchmarks.mazes;

import dev.bustle.benchmarks.Memory;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The heap that a maze of a million nodes keeps. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class MazeMemory {
  public double bytesPerNode;

  @Benchmark
  public void retained() throws InterruptedException {
    try (JobSystem jobs = JobSystem.create(1)) {
      long empty = Memory.inUse();
      Maze maze = Maze.generate(jobs, Recipe.SPHERE_DFS.settings(MazesSuite.LARGE));
      try {
        bytesPerNode = (double) (Memory.inUse() - empty) / maze.nodes();
      } finally {
        Reference.reachabilityFence(maze);
      }
    }
  }
}
