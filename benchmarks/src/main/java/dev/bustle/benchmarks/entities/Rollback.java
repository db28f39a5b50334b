package dev.bustle.benchmarks.entities;

import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Snapshots, against copying the same bytes: six floats and an id for each entity. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Rollback {
  private static final int BYTES_EACH = 6 * Float.BYTES + Long.BYTES;

  @State(Scope.Benchmark)
  public static class Saved {
    World world;
    Snapshot snapshot;

    @Setup
    public void fill(Size size) {
      BustleMovers movers = new BustleMovers.InBulk(size.count);
      movers.create();
      world = movers.world;
      snapshot = world.snapshot();
    }
  }

  @State(Scope.Benchmark)
  public static class Bytes {
    byte[] live;
    byte[] saved;

    @Setup
    public void fill(Size size) {
      live = new byte[size.count * BYTES_EACH];
      saved = new byte[live.length];
    }
  }

  @Benchmark
  public Snapshot snapshot(Saved state) {
    return state.world.snapshot();
  }

  @Benchmark
  public void restore(Saved state) {
    state.world.restore(state.snapshot);
  }

  /** The yardstick of both, though a snapshot must also allocate. */
  @Benchmark
  public void copy(Bytes state) {
    System.arraycopy(state.saved, 0, state.live, 0, state.live.length);
  }
}
