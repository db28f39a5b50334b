package dev.bustle.benchmarks.studies;

import dev.bustle.scenarios.Scenario;
import dev.bustle.studies.Runner;
import dev.bustle.studies.Sweep;
import dev.bustle.studies.SweepReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A whole sweep of 64 small runs, its journal and table included. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class Sweeps {
  static final Scenario ROOM =
      Scenario.parse(
          """
          walkable = "POLYGON ((0 0, 30 0, 30 12, 0 12, 0 0), (14 2, 16 2, 16 10, 14 10, 14 2))"
          group = [{ count = 100, start = [1, 1, 11, 11], goal = [22, 0, 30, 12] }]
          """);

  @Param({"1", "2"})
  public int workers;

  @Benchmark
  public SweepReport sweep() throws IOException, InterruptedException {
    Path csv = Files.createTempFile("runs", ".csv");
    try {
      Sweep sweep = Sweep.of(ROOM).vary("group.0.speed=1.0,1.34").withSeeds(32);
      return sweep.run(csv, Runner.local(workers), done -> {});
    } finally {
      Files.delete(csv);
    }
  }
}
