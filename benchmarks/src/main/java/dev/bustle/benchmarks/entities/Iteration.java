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
      fields = fields(size.count);
    }
  }

  /** Arrays of the size and spacing that a world gives its chunks. */
  @State(Scope.Benchmark)
  public static class Chunks {
    static final int ROWS = 4096;
    private static final int PADDING = 172;

    float[][][] chunks;
    boolean backwards;

    @Setup
    public void fill(Size size) {
      chunks = new float[(size.count + ROWS - 1) / ROWS][][];
      Arrays.setAll(chunks, chunk -> fields(ROWS + PADDING));
    }
  }

  @Benchmark
  public void library(Library state) {
    state.movers.move();
  }

  @Benchmark
  public void arrays(Columns state) {
    move(state.fields, state.fields[0].length);
  }

  /** The most that an order of traversal can give, with no library round the loop. */
  @Benchmark
  public void arraysInTurns(Chunks state, Size size) {
    state.backwards = !state.backwards;
    for (int turn = 0, count = state.chunks.length; turn < count; turn++) {
      int chunk = state.backwards ? count - 1 - turn : turn;
      move(state.chunks[chunk], Math.min(Chunks.ROWS, size.count - chunk * Chunks.ROWS));
    }
  }

  private static void move(float[][] fields, int count) {
    float[] x = fields[0];
    float[] y = fields[1];
    float[] z = fields[2];
    float[] vx = fields[3];
    float[] vy = fields[4];
    float[] vz = fields[5];
    for (int i = 0; i < count; i++) {
      x[i] += vx[i] * Movers.DT;
      y[i] += vy[i] * Movers.DT;
      z[i] += vz[i] * Movers.DT;
    }
  }

  private static float[][] fields(int length) {
    float[][] fields = new float[6][length];
    for (int axis = 0; axis < 3; axis++) {
      Arrays.fill(fields[3 + axis], 1 + axis);
    }
    return fields;
  }
}
