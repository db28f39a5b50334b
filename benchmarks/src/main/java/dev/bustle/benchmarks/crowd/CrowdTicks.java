package dev.bustle.benchmarks.crowd;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSnapshot;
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
 * Whole ticks of one run. Each iteration goes on from the last, so warming up is its first part.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class CrowdTicks {
  private static final int FAST_ITERATIONS = 21;
  private static final int REHEARSALS = 10;

  /** A scene, a backend and a number of threads. */
  @Param("MAIN native 1")
  public String run = "";

  @Param("12")
  public int ticks;

  private JobSystem jobs;
  private Crowd crowd;
  private Scene scene;
  private Backend backend;

  @Setup
  public void start() {
    String[] words = run.split(" ", -1);
    jobs = JobSystem.create(Integer.parseInt(words[2]));
    scene = Scene.valueOf(words[0]);
    backend = Scene.backend(words[1]);
    crowd = scene.scenario().start(jobs, 0).crowd();
    if (scene == Scene.SMALL) {
      rehearse();
    }
  }

  /**
   * Its ticks are over before HotSpot has compiled what runs once in each, as it does in a game.
   */
  private void rehearse() {
    CrowdSnapshot start = crowd.snapshot();
    for (int rehearsal = 0; rehearsal < REHEARSALS; rehearsal++) {
      for (int tick = 0; tick < FAST_ITERATIONS * ticks; tick++) {
        crowd.step(Scene.DT);
      }
      crowd.restore(start);
    }
  }

  /** Every backend reaches the same state, so the fastest takes a large crowd most of the way. */
  @Setup(Level.Iteration)
  public void chooseBackend() {
    if (scene.agents < Scene.MAIN.agents || crowd.ticks() >= (long) FAST_ITERATIONS * ticks) {
      crowd.useBackend(backend);
    }
  }

  @TearDown
  public void stop() {
    jobs.close();
  }

  @Benchmark
  public void bustle() {
    for (int tick = 0; tick < ticks; tick++) {
      crowd.step(Scene.DT);
    }
  }
}
