package dev.bustle.benchmarks.levels;

import dev.bustle.navigation.NavMesh;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Builds a navmesh from a level in memory, so that the disk plays no part. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Loading {
  /** The levels to compare. */
  public enum Level {
    BASE(512, 2_000),
    /** Ten times the area, and as busy. */
    LARGER(1620, 20_000),
    /** Ten times the obstacles in the same area. */
    BUSIER(512, 20_000);

    private final int side;
    private final int obstacles;

    Level(int side, int obstacles) {
      this.side = side;
      this.obstacles = obstacles;
    }

    Rubble rubble() {
      return new Rubble(side, obstacles);
    }
  }

  @Param public Level level = Level.BASE;

  private String wkt;
  private boolean[] cells;

  @Setup
  public void generate() {
    Rubble rubble = level.rubble();
    wkt = rubble.wkt();
    cells = rubble.cells();
  }

  @Benchmark
  public NavMesh polygon() {
    return NavMesh.fromWkt(wkt);
  }

  @Benchmark
  public NavMesh grid() {
    return NavMesh.fromGrid(level.side, level.side, cells);
  }
}
