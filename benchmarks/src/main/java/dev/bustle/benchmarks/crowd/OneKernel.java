package dev.bustle.benchmarks.crowd;

import dev.bustle.bindings.Core;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdInternals;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.crowd.Stages;
import java.util.ArrayList;
import java.util.List;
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

/**
 * One kernel on one batch of the main scene. The rest of the step runs untimed between calls, so
 * the kernel meets the data, and the caches, that it meets in a real tick.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class OneKernel {
  /** The kernels in the order of a step. */
  public enum Kernel {
    CELL_SORT(Core.CROWD_CELL_SORT),
    REORDER(Core.CROWD_REORDER),
    WAYPOINTS(Core.CROWD_WAYPOINTS),
    NEIGHBOURS(Core.CROWD_NEIGHBOURS),
    AVOIDANCE(Core.CROWD_AVOIDANCE),
    CONTACT_PUSH(Core.CROWD_CONTACT_PUSH),
    WALLS(Core.CROWD_WALLS),
    CONTACT_LIMIT(Core.CROWD_CONTACT_LIMIT),
    MOVEMENT(Core.CROWD_MOVEMENT),
    CELL_KEYS(Core.CROWD_CELL_KEYS);

    private final int number;

    Kernel(int number) {
      this.number = number;
    }

    double agentsPerCall() {
      double batches = Math.ceil((double) Scene.MAIN.agents / Core.CROWD_BATCH);
      return Scene.MAIN.agents / (this == CELL_SORT ? 1 : batches);
    }
  }

  private static final int FIRST_TICK = 300;

  private record Call(Kernel kernel, int from) {}

  @Param public Kernel kernel = Kernel.CELL_SORT;

  @Param({"native", "java"})
  public String backend = "";

  private final List<Call> step = new ArrayList<>();
  private JobSystem jobs;
  private Crowd crowd;
  private CrowdSnapshot start;
  private Stages stages;
  private int next;

  @Setup
  public void start() {
    jobs = JobSystem.create();
    crowd = Scene.MAIN.scenario().start(jobs, 0).crowd();
    for (int tick = 0; tick < FIRST_TICK; tick++) {
      crowd.step(Scene.DT);
    }
    start = crowd.snapshot();
    crowd.useBackend(Scene.backend(backend));
    stages = CrowdInternals.stages(crowd);
    List<Kernel> all = List.of(Kernel.values());
    step.add(new Call(Kernel.CELL_SORT, 0));
    for (List<Kernel> stage : List.of(all.subList(1, 3), all.subList(3, all.size()))) {
      for (int from = 0; from < Scene.MAIN.agents; from += Core.CROWD_BATCH) {
        for (Kernel each : stage) {
          step.add(new Call(each, from));
        }
      }
    }
  }

  @TearDown
  public void stop() {
    jobs.close();
  }

  @Setup(Level.Iteration)
  public void rewind() {
    crowd.restore(start);
    next = 0;
  }

  @Setup(Level.Invocation)
  public void runUpToTheKernel() {
    while (true) {
      if (next == 0) {
        stages.prepare(Scene.DT, 1);
      }
      if (step.get(next).kernel() == kernel) {
        return;
      }
      call();
    }
  }

  @Benchmark
  public void call() {
    Call call = step.get(next);
    next = (next + 1) % step.size();
    if (call.kernel() == Kernel.CELL_SORT) {
      stages.sort(0);
    } else {
      int to = Math.min(call.from() + Core.CROWD_BATCH, Scene.MAIN.agents);
      stages.run(call.kernel().number, call.from(), to);
    }
  }
}
