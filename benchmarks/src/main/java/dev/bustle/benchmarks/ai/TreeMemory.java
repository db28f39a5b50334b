package dev.bustle.benchmarks.ai;

import dev.bustle.benchmarks.Memory;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The bytes that a running tree adds to each soldier. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@BenchmarkMode(Mode.SingleShotTime)
public class TreeMemory {
  public double worldBytes;
  public double plainBytes;
  public double gdxBytes;

  /** An army that was collected later would be taken off the next one's bytes. */
  private final List<Runnable> kept = new ArrayList<>();

  @Benchmark
  public void retained() {
    try (JobSystem jobs = JobSystem.create(1);
        World mindless = World.create(jobs)) {
      Soldier[] soldiers = Army.recruit(Army.SIZE);
      // Loads the classes, which would otherwise be counted.
      for (String side : new String[] {"world", "plain", "gdx"}) {
        TreeTicks.army(side, World.create(jobs), Army.recruit(1)).run();
      }
      long before = Memory.inUse();
      Army.enlist(mindless, soldiers, Soldier.class);
      double entityBytes = (double) (Memory.inUse() - before) / Army.SIZE;
      worldBytes = bytes("world", jobs, soldiers) - entityBytes;
      plainBytes = bytes("plain", jobs, soldiers);
      gdxBytes = bytes("gdx", jobs, soldiers);
    }
  }

  private double bytes(String side, JobSystem jobs, Soldier[] soldiers) {
    World world = World.create(jobs);
    long before = Memory.inUse();
    Runnable tick = TreeTicks.army(side, world, soldiers);
    kept.add(tick);
    tick.run();
    return (double) (Memory.inUse() - before) / Army.SIZE;
  }
}
