package dev.bustle.benchmarks.crowd;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.Core;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdInternals;
import dev.bustle.navigation.crowd.Stages;
import dev.bustle.scenarios.Scenario;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What it costs to reach the native core and do nothing there. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class JniCall {
  private Stages stages;

  @Setup
  public void start() {
    try (JobSystem jobs = JobSystem.create(1)) {
      Crowd crowd = Scenario.town(100).start(jobs, 0, Backend.nativeCore()).crowd();
      crowd.step(Scene.DT);
      stages = CrowdInternals.stages(crowd);
    }
  }

  @Benchmark
  public int bare() {
    return Core.bustle_isa_supported(Core.ISA_COUNT);
  }

  @Benchmark
  public int emptyRange() {
    return stages.run(Core.CROWD_CELL_KEYS, 0, 0);
  }
}
