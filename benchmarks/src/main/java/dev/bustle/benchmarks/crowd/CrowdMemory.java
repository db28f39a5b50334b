package dev.bustle.benchmarks.crowd;

import dev.bustle.benchmarks.Memory;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.scenarios.Scenario;
import java.lang.ref.Reference;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The heap and direct memory that a running crowd keeps, its routes and tables included. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class CrowdMemory {
  private static final int TICKS = 30;

  public double crowdBytes;
  public double levelBytes;

  @Benchmark
  public void retained() throws InterruptedException {
    try (JobSystem jobs = JobSystem.create(1)) {
      long empty = Memory.inUse();
      Scenario scenario = Scene.MAIN.scenario();
      long withLevel = Memory.inUse();
      Crowd crowd = scenario.start(jobs, 0).crowd();
      try {
        for (int tick = 0; tick < TICKS; tick++) {
          crowd.step(Scene.DT);
        }
        crowdBytes = (double) (Memory.inUse() - withLevel);
        levelBytes = (double) (withLevel - empty);
      } finally {
        Reference.reachabilityFence(scenario);
        Reference.reachabilityFence(crowd);
      }
    }
  }
}
