package dev.bustle.benchmarks.entities;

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

/** Structural changes to every entity. Each create and each destroy has a new world. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Churn {
  @State(Scope.Benchmark)
  public static class Empty {
    @Param({"bustle", "bulk", "artemis", "dominion"})
    public String library = "";

    Movers movers;

    @Setup(Level.Invocation)
    public void open(Size size) {
      movers = Movers.of(library, size.count);
    }

    @TearDown(Level.Invocation)
    public void close() {
      movers.close();
    }
  }

  @State(Scope.Benchmark)
  public static class Full {
    Movers movers;

    @Setup(Level.Invocation)
    public void fill(Empty empty) {
      movers = empty.movers;
      movers.create();
    }
  }

  @State(Scope.Benchmark)
  public static class Lasting {
    @Param({"bustle", "dominion"})
    public String library = "";

    Movers movers;

    @Setup
    public void fill(Size size) {
      movers = Movers.of(library, size.count);
      movers.create();
    }
  }

  @Benchmark
  public void create(Empty state) {
    state.movers.create();
  }

  @Benchmark
  public void destroy(Full state) {
    state.movers.destroy();
  }

  @Benchmark
  public void addAndRemove(Lasting state) {
    state.movers.addAndRemove();
  }
}
