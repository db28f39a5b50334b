package dev.bustle.benchmarks.ai;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.ai.FlockSnapshot;
import dev.bustle.backend.Backend;
import dev.bustle.flock.Murmuration;
import dev.bustle.jobs.JobSystem;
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

/**
 * Ticks of the demo's flock once it has formed. Every side starts each iteration from one state.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FlockTicks {
  private static final int BIRDS = 50_000;
  private static final int FORMING_TICKS = 180;
  private static final int TICKS = 4;

  @Param({"XZ", "XYZ"})
  public Axes axes = Axes.XYZ;

  /** Besides these, it may name an instruction set. */
  @Param({"native", "java", "gdx"})
  public String side = "";

  private JobSystem jobs;
  private Flock flock;
  private FlockSnapshot formed;
  private Runnable tick;

  @Setup
  public void form() {
    jobs = JobSystem.create(1);
    flock = Murmuration.start(jobs, BIRDS, axes, 0, Backend.nativeCore());
    for (int i = 0; i < FORMING_TICKS; i++) {
      flock.step(Murmuration.DT);
    }
    formed = flock.snapshot();
    Backend backend =
        switch (side) {
          case "native", "gdx" -> Backend.nativeCore();
          case "java" -> Backend.java();
          default -> Backend.nativeCore(side);
        };
    flock.configure(flock.settings().withBackend(backend));
    tick = () -> flock.step(Murmuration.DT);
  }

  @Setup(Level.Iteration)
  public void rewind() {
    flock.restore(formed);
    if (side.equals("gdx")) {
      GdxFlock<?> peer = GdxFlock.of(flock);
      tick = () -> peer.step(Murmuration.DT);
    }
  }

  @TearDown
  public void stop() {
    jobs.close();
  }

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public void fly() {
    for (int i = 0; i < TICKS; i++) {
      tick.run();
    }
  }
}
