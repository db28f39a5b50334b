package dev.bustle.flock;

import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockSnapshot;
import dev.bustle.backend.Backend;
import dev.bustle.viewer.Simulation;

/** A flock as the window steps and rewinds it. */
record FlockSimulation(Flock flock) implements Simulation {
  private static final long BYTES_PER_BIRD = 32;

  @Override
  public double tickRate() {
    return Murmuration.TICK_RATE;
  }

  @Override
  public long ticks() {
    return flock.ticks();
  }

  @Override
  public void step() {
    flock.step(Murmuration.DT);
  }

  @Override
  public long hash() {
    return flock.hash();
  }

  @Override
  public Runnable snapshot() {
    FlockSnapshot snapshot = flock.snapshot();
    return () -> flock.restore(snapshot);
  }

  @Override
  public long snapshotBytes() {
    return BYTES_PER_BIRD * (flock.size() + 1);
  }

  @Override
  public Backend backend() {
    return flock.settings().backend();
  }

  @Override
  public void useBackend(Backend backend) {
    flock.useBackend(backend);
  }
}
