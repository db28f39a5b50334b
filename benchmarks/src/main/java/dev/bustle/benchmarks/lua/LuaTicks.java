package dev.bustle.benchmarks.lua;

import dev.bustle.benchmarks.sand.PlainLoop;
import dev.bustle.benchmarks.sand.Scene;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSnapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.*;

/** Ticks of the sand suite's scenes, with their materials from a mod or hard-coded. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class LuaTicks {
  static final int SIDE = 1024;

  private static final int BATCH = 8;

  /** The scene, then "baseline" or "lua", then the threads. */
  @Param("SAND lua 1")
  public String setUp = "";

  private JobSystem jobs;
  private SandGrid grid;
  private Runnable step;
  private Runnable rewind;

  @Setup
  public void create() throws IOException {
    String[] words = setUp.split(" ", -1);
    jobs = JobSystem.create(Integer.parseInt(words[2]));
    grid = Scene.valueOf(words[0]).start(jobs, SIDE);
    if (words[1].equals("baseline")) {
      PlainLoop loop = new PlainLoop(grid);
      step = loop::step;
      rewind = loop::rewind;
      return;
    }
    Path mod = Files.createTempFile("plain", ".lua");
    try (InputStream in = LuaTicks.class.getResourceAsStream("plain.lua")) {
      Files.write(mod, Objects.requireNonNull(in, "plain.lua").readAllBytes());
      grid.useMaterials(Mods.load(mod));
    } finally {
      Files.delete(mod);
    }
    SandSnapshot start = grid.snapshot();
    step = grid::step;
    rewind = () -> grid.restore(start);
  }

  @Setup(Level.Invocation)
  public void rewind() {
    if (!grid.faults().isEmpty()) {
      throw new IllegalStateException("A stopped mod costs nothing: " + grid.faults());
    }
    rewind.run();
  }

  @TearDown
  public void close() {
    jobs.close();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void ticks() {
    for (int tick = 0; tick < BATCH; tick++) {
      step.run();
    }
  }
}
