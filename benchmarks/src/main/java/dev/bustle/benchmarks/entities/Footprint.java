package dev.bustle.benchmarks.entities;

import dev.bustle.benchmarks.Memory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The heap that a world keeps for each entity with 24 bytes of data, created one by one. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class Footprint {
  public double bytesEach;

  @Benchmark
  public void retained(Size size) {
    try (Movers loadsTheClasses = new BustleMovers(1);
        Movers movers = new BustleMovers(size.count)) {
      loadsTheClasses.create();
      long empty = Memory.inUse();
      movers.create();
      bytesEach = (double) (Memory.inUse() - empty) / size.count;
    }
  }
}
