package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Vec3;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.testing.Places;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulations beside threads that keep the collector moving memory, in a small heap. */
class PressureTest {
  private static final int THREADS = 16;
  private static final int TICKS = 60 * Integer.getInteger("bustle.pressure.times", 1);

  private static String undisturbed;

  @BeforeAll
  static void runAlone() {
    undisturbed = simulate(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-XX:+UseG1GC", "-XX:+UseParallelGC", "-XX:+UseZGC"})
  void theHashesAreThoseOfAnUndisturbedRun(String collector, @TempDir Path folder)
      throws Exception {
    String flags = "-Xmx128m " + collector;
    String output = Child.run(folder, flags, getClass()).succeeded();
    System.out.print(collector + ": " + output);
    assertThat(output).contains(undisturbed);
  }

  public static void main(String[] args) {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          thrown.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    // Loading classes beside the threads would only take long.
    simulate(4, 1);
    long before = collections();
    for (int i = 0; i < THREADS; i++) {
      Thread thread = new Thread(PressureTest::allocate);
      thread.setDaemon(true);
      thread.start();
    }
    String hashes;
    do {
      hashes = simulate(4);
    } while (collections() - before < 20);
    System.out.println(hashes + " after " + (collections() - before) + " collections");
  }

  /** Keeps about 2 MB alive, so that there is something to move. */
  private static void allocate() {
    SplittableRandom random = new SplittableRandom(0);
    byte[][] kept = new byte[256][];
    while (true) {
      for (int i = 0; i < kept.length; i++) {
        kept[random.nextInt(kept.length)] = new byte[random.nextInt(1 << 14)];
      }
      // Without a pause, 16 threads on few cores would leave the simulations no turn.
      LockSupport.parkNanos(5_000_000);
    }
  }

  private static String simulate(int threads) {
    return simulate(threads, TICKS);
  }

  /** Now and then each is replaced by a restored copy, so that native memory is freed too. */
  private static String simulate(int threads, int ticks) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      NavMesh square = NavMesh.fromWkt("POLYGON ((0 0, 60 0, 60 60, 0 60, 0 0))");
      Crowd crowd = Crowd.create(jobs, square, CrowdSettings.defaults());
      for (int i = 0; i < 2_500; i++) {
        int row = i / 50;
        Vec3 start = new Vec3(5 + i % 50, 0, 5 + row);
        crowd.send(crowd.add(start, AgentSettings.defaults()), Goal.point(new Vec3(30, 0, 30)));
      }
      SandScene volcano =
          SandScene.volcano(Mods.load(Places.projectFile("examples/mods/plant.lua")), 256, 192);
      SandGrid grid = volcano.start(jobs);
      grid.paintCircle(40, 20, 5, "seed");
      for (int tick = 1; tick <= ticks; tick++) {
        var crowdTick = crowd.schedule(1 / 30f, JobHandle.NONE);
        JobHandle.completeAll(crowdTick, grid.schedule(JobHandle.NONE));
        if (tick % 20 == 1) {
          Crowd nextCrowd = Crowd.create(jobs, square, CrowdSettings.defaults());
          nextCrowd.restore(crowd.snapshot());
          crowd = nextCrowd;
          SandGrid nextGrid = volcano.start(jobs);
          nextGrid.restore(grid.snapshot());
          grid = nextGrid;
        }
      }
      assertThat(grid.faults()).isEmpty();
      return "%016x %016x".formatted(crowd.hash(), grid.hash());
    }
  }

  private static long collections() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .mapToLong(GarbageCollectorMXBean::getCollectionCount)
        .sum();
  }
}
