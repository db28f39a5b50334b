package dev.bustle.viewer;

import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;

/** A world that is updated by a fixed number of seconds. */
public record WorldSimulation(World world, float tickSeconds) implements Simulation {
  private static final long SNAPSHOT_BYTES_PER_ENTITY = 128;

  @Override
  public double tickRate() {
    return Math.rint(1000 / tickSeconds) / 1000;
  }

  @Override
  public long ticks() {
    return world.ticks();
  }

  @Override
  public void step() {
    world.update(tickSeconds);
  }

  @Override
  public long hash() {
    return world.hash();
  }

  @Override
  public Runnable snapshot() {
    Snapshot snapshot = world.snapshot();
    return () -> world.restore(snapshot);
  }

  @Override
  public long snapshotBytes() {
    return SNAPSHOT_BYTES_PER_ENTITY * world.size();
  }
}
