package dev.bustle.viewer.crowd;

import dev.bustle.backend.Backend;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.viewer.Simulation;

/** A scenario's run, as a window steps it. */
record CrowdSimulation(ScenarioRun run) implements Simulation {
  private static final long SNAPSHOT_BYTES_PER_AGENT = 160;

  @Override
  public double tickRate() {
    return run.scenario().tickRate();
  }

  @Override
  public long ticks() {
    return run.crowd().ticks();
  }

  @Override
  public void step() {
    run.step();
  }

  @Override
  public long hash() {
    return run.crowd().hash();
  }

  @Override
  public Runnable snapshot() {
    ScenarioRun.Snapshot snapshot = run.snapshot();
    return () -> run.restore(snapshot);
  }

  @Override
  public long snapshotBytes() {
    return (1 << 20) + SNAPSHOT_BYTES_PER_AGENT * run.crowd().size();
  }

  @Override
  public Backend backend() {
    return run.crowd().backend();
  }

  @Override
  public void useBackend(Backend backend) {
    run.crowd().useBackend(backend);
  }
}
