package dev.bustle.benchmarks.entities;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One pass of {@code position += velocity * dt}. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Iteration {
  @State(Scope.Benchmark)
  public static class Library {
    @Param({"bustle", "artemis", "dominion"})
    public String library = "";

    Movers movers;

    @Setup
    public void fill(Size size) {
      if (library.equals("bustle")) {
        BustleMovers.warmOtherLambdas();
      }
      movers = Movers.of(library, size.count);
      movers.create();
    }
  }

  @State(Scope.Benchmark)
  public static class Columns {
    float[][] fields;

    @Setup
    public void fill(Size size) {
      fields = new float[6][size.count];
      for (int axis = 0; axis < 3; axis++) {
        Arrays.fill(fields[3 + axis], 1 + axis);
      }
    }
  }

  @Benchmark
  public void library(Library state) {
    state.movers.move();
  }

  @Benchmark
  public void arrays(Columns state) {
    float[] x = state.fields[0];
    float[] y = state.fields[1];
    float[] z = state.fields[2];
    float[] vx = state.fields[3];
    float[] vy = state.fields[4];
    float[] vz = state.fields[5];
    for (int i = 0; i < x.length; i++) {
      x[i] += vx[i] * Movers.DT;
      y[i] += vy[i] * Movers.DT;
      z[i] += vz[i] * Movers.DT;
    }
  }
}
