package dev.bustle.benchmarks.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BaselineTest {
  private static final int SIDE = 300;

  /**
   * The two take cells in different orders, which shifts the counts a little. A tick changes most
   * of them by far more: dust, ice and water fall to a third or less.
   */
  @Test
  void theSameNoiseBecomesMuchTheSameMaterials() {
    assumeTrue(Noise.file().isPresent(), "BUSTLE_TEST_DATA holds no blocks/base.json");
    try (JobSystem jobs = JobSystem.create(1)) {
      SandGrid grid = Noise.start(jobs, SIDE);
      PlainMaterials loop = new PlainMaterials(grid);
      List<Material> materials = grid.materials().list();
      for (int tick = 1; tick <= BlockTicks.BATCH; tick++) {
        grid.step();
        loop.step();
        for (int kind = 0; kind < materials.size(); kind++) {
          double expected = grid.count(materials.get(kind).name());
          assertThat((double) count(loop, kind))
              .as("%s after %s ticks", materials.get(kind), tick)
              .isCloseTo(expected, within(60 + expected * (0.1 + 0.07 * tick)));
        }
      }
    }
  }

  private static long count(PlainMaterials loop, int kind) {
    return IntStream.range(0, loop.kinds.length).filter(at -> loop.kind(at) == kind).count();
  }
}
