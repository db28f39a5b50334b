package dev.bustle.benchmarks.plugins;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.Component;
import dev.bustle.entities.Query1;
import dev.bustle.entities.World;
import dev.bustle.jobs.FloatColumn;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.NativeFloatColumn;
import dev.bustle.plugins.Kernel;
import dev.bustle.plugins.KernelJob;
import dev.bustle.plugins.KernelQuery;
import dev.bustle.plugins.PluginSettings;
import dev.bustle.plugins.Plugins;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One step of 100,000 marbles on one thread, scheduling and copies included. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(Rolling.MARBLES)
public class Rolling {
  static final int MARBLES = 100_000;
  static final String LIBRARY_PROPERTY = "bustle.marbles";

  private static final int BATCH = 4096;
  private static final List<String> FIELDS = List.of("x", "z", "vx", "vz");

  /** The kernel's columns. */
  public interface Marble extends Component {
    float x();

    void x(float x);

    float z();

    void z(float z);

    float vx();

    void vx(float vx);

    float vz();

    void vz(float vz);
  }

  /** Java counts at the better of its two versions. */
  @State(Scope.Benchmark)
  public static class Style {
    @Param({"false", "true"})
    public boolean passes;
  }

  private final Hills hills = new Hills();
  private final JobSystem jobs = JobSystem.create(1);
  private final World world = World.create(jobs);
  private final Plugins plugins = Plugins.create(PluginSettings.defaults());
  private final Query1<Marble> marbles = world.query().write(Marble.class);
  private final NativeFloatColumn heights =
      NativeFloatColumn.allocate("heights", hills.heights.length);
  private float[][] arrays;
  private KernelJob inPlace;
  private KernelJob copied;
  private KernelQuery overEntities;

  /** Also checks that both sides do the same work: after 100 steps, they have the same bits. */
  @Setup
  public void load() {
    plugins.load(Path.of(requireNonNull(System.getProperty(LIBRARY_PROPERTY))));
    heights.copyFrom(hills.heights);
    world.create(MARBLES, Marble.class);
    scatter();
    Style style = new Style();
    for (int step = 0; step < 100; step++) {
      style.passes = step % 2 == 0;
      javaOverArrays(style);
      kernelOverEntities();
    }
    marbles.forEachChunk(
        chunk -> {
          int first = chunk.firstIndex();
          if (!Arrays.equals(
              chunk.floats(Marble.class, "x"),
              0,
              chunk.size(),
              arrays[0],
              first,
              first + chunk.size())) {
            throw new IllegalStateException("The kernel and the Java version disagree.");
          }
        });
  }

  /** Every iteration starts afresh, so the faster side does not get further into the water. */
  @Setup(Level.Iteration)
  public void scatter() {
    float[][] start = Hills.marbles(MARBLES);
    Kernel roll = plugins.kernel("roll");
    arrays = start;
    inPlace = roll.job(jobs).bind("heights", heights).set("side", Hills.SIDE);
    copied = roll.job(jobs).bind("heights", heights).set("side", Hills.SIDE);
    overEntities = roll.over(world.query()).bind("heights", heights).set("side", Hills.SIDE);
    for (int field = 0; field < FIELDS.size(); field++) {
      String name = FIELDS.get(field);
      float[] values = start[field];
      NativeFloatColumn offHeap = NativeFloatColumn.allocate(name, MARBLES);
      FloatColumn onHeap = FloatColumn.allocate(name, MARBLES);
      offHeap.copyFrom(values);
      onHeap.copyFrom(values);
      inPlace.bind(name, offHeap);
      copied.bind(name, onHeap);
      overEntities.bind(name, Marble.class, name);
      marbles.forEachChunk(
          chunk ->
              System.arraycopy(
                  values, chunk.firstIndex(), chunk.floats(Marble.class, name), 0, chunk.size()));
    }
  }

  @TearDown
  public void close() {
    plugins.close();
    world.close();
    jobs.close();
  }

  @Benchmark
  public void javaOverArrays(Style style) {
    float[][] fields = arrays;
    jobs.job("roll")
        .scheduleParallel(
            MARBLES,
            BATCH,
            (from, to) -> roll(style, fields[0], fields[1], fields[2], fields[3], from, to))
        .complete();
  }

  @Benchmark
  public void javaOverEntities(Style style) {
    marbles.scheduleChunksParallel(
        chunk ->
            roll(
                style,
                chunk.floats(Marble.class, "x"),
                chunk.floats(Marble.class, "z"),
                chunk.floats(Marble.class, "vx"),
                chunk.floats(Marble.class, "vz"),
                0,
                chunk.size()));
    world.complete();
  }

  @Benchmark
  public void kernelOverNativeColumns() {
    inPlace.scheduleParallel(BATCH).complete();
  }

  @Benchmark
  public void kernelOverHeapColumns() {
    copied.scheduleParallel(BATCH).complete();
  }

  @Benchmark
  public void kernelOverEntities() {
    overEntities.scheduleParallel();
    world.complete();
  }

  private void roll(Style style, float[] x, float[] z, float[] vx, float[] vz, int from, int to) {
    if (style.passes) {
      hills.rollInPasses(x, z, vx, vz, from, to);
    } else {
      hills.roll(x, z, vx, vz, from, to);
    }
  }
}
