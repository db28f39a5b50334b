package dev.bustle.benchmarks.sand;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Region;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandImage;
import dev.bustle.sand.SandSnapshot;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/** Converting the whole mixed scene to RGBA. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Drawing {
  static final int SIDE = 1024;

  private SandGrid grid;
  private SandSnapshot start;
  private SandImage image;

  @Setup
  public void create() {
    grid = Scene.MIXED.start(JobSystem.create(1), SIDE);
    start = grid.snapshot();
    image = SandImage.of(grid);
  }

  @Setup(Level.Invocation)
  public void changeEverything() {
    grid.restore(start);
  }

  @Benchmark
  public List<Region> rgba() {
    return image.update();
  }
}
