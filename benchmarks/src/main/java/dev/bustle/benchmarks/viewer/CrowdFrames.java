package dev.bustle.benchmarks.viewer;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.scenarios.Town;
import dev.bustle.viewer.NoWindowException;
import dev.bustle.viewer.Viewer;
import dev.bustle.viewer.WindowSettings;
import dev.bustle.viewer.crowd.CrowdScene;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The work before a crowd's draw calls, against its tick. Each is timed straight after the other,
 * as in a window, so neither finds its data in the cache by repetition.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CrowdFrames {
  static final int AGENTS = 100_000;

  private static final double TOWN_SIZE = 512;

  /** A window of 1920 by 1080 on a town. */
  @State(Scope.Thread)
  public abstract static class Shown {
    /** The camera's distance in metres. At 60 most agents in view are figures, and at 800 none. */
    @Param({"60", "800"})
    public float distance;

    private JobSystem jobs;
    ScenarioRun run;
    private Viewer viewer;
    CrowdScene scene;

    @Setup
    @SuppressWarnings("NullAway") // The viewer builds the scene before it returns.
    public void open() throws NoWindowException {
      jobs = JobSystem.create(1);
      run =
          Scenario.onLevel(Town.generate(TOWN_SIZE, 0), AGENTS)
              .start(jobs, 0, Backend.nativeCore());
      viewer =
          Viewer.open(
              WindowSettings.offscreen("Crowd", 1920, 1080, 1),
              jobs,
              window -> scene = new CrowdScene(window, run));
      scene.camera().place(scene.camera().focus(), distance, 0, 0.5f);
    }

    @TearDown
    public void close() {
      viewer.close();
      jobs.close();
    }
  }

  @State(Scope.Thread)
  public static class AfterTick extends Shown {
    @Setup(Level.Invocation)
    public void tick() {
      run.step();
    }
  }

  @State(Scope.Thread)
  public static class AfterFrame extends Shown {
    @Setup(Level.Invocation)
    public void frame() {
      scene.prepare(0.5f);
    }
  }

  @Benchmark
  public int frame(AfterTick shown) {
    return shown.scene.prepare(0.5f);
  }

  @Benchmark
  public void tick(AfterFrame shown) {
    shown.run.step();
  }
}
