package dev.bustle.benchmarks.studies;

import dev.bustle.benchmarks.Memory;
import dev.bustle.studies.Runner;
import dev.bustle.studies.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The JVM's heap and direct memory in use as the last run of a sweep ends. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class SweepMemory {
  /** Apart from the counters, of which a public field would be one. */
  @State(Scope.Thread)
  public static class Length {
    @Param({"200", "20000"})
    public int runs;
  }

  public double bytes;

  @Benchmark
  public void inUse(Length length) throws IOException, InterruptedException {
    Path csv = Files.createTempFile("runs", ".csv");
    Sweep sweep =
        Sweep.of(Sweeps.ROOM.with("group.0.count=10")).withTicks(5).withSeeds(length.runs);
    sweep.run(
        csv,
        Runner.local(2),
        done -> {
          if (done == length.runs) {
            bytes = (double) Memory.inUse();
          }
        });
    Files.delete(csv);
  }
}
