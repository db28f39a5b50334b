package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Memory stays flat while agents, entities, obstacles, systems and mods come and go. */
class SoakTest {
  private static final int TICKS = Integer.getInteger("bustle.soak.ticks", 20_000);
  private static final int STAGES = 10;

  @Test
  void memoryStaysFlat(@TempDir Path folder) throws Exception {
    // With the heap all resident from the start, and no optimising compiler at work, what grows is
    // a native leak.
    String flags = "-XX:+UseSerialGC -Xms48m -Xmx48m -XX:+AlwaysPreTouch -XX:MarkSweepDeadRatio=0";
    System.out.print(Child.run(folder, flags, getClass()).succeeded());
  }

  public static void main(String[] args) throws Exception {
    List<Memory> seen = new ArrayList<>();
    try (JobSystem jobs = JobSystem.create(2)) {
      Turnover game = new Turnover(jobs);
      for (int tick = 1; tick <= TICKS; tick++) {
        game.step();
        if (tick % (TICKS / STAGES) == 0) {
          seen.add(Memory.now());
          System.out.printf("%9d ticks: %s, %s%n", tick, seen.get(seen.size() - 1), game);
        }
      }
    }
    assertThat(growth(seen, Memory::heap)).as("kB of heap").isLessThan(1_000);
    assertThat(growth(seen, Memory::direct)).as("kB of direct memory").isLessThan(200);
    assertThat(growth(seen, Memory::resident)).as("kB resident").isLessThan(8_000);
    assertThat(growth(seen, Memory::classes)).as("classes").isLessThan(25);
  }

  /** Compares the lows of the last three stages and of the three that follow the warm-up. */
  private static long growth(List<Memory> seen, ToLongFunction<Memory> figure) {
    return seen.subList(7, 10).stream().mapToLong(figure).min().orElseThrow()
        - seen.subList(2, 5).stream().mapToLong(figure).min().orElseThrow();
  }
}
