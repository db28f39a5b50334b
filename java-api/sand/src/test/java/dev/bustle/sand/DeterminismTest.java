package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Random materials in random scenes give one result, whatever runs them. */
class DeterminismTest {
  private static final int SCENES = Integer.getInteger("bustle.scenes", 40);
  private static final JobSystem ONE = JobSystem.create(1);
  private static final JobSystem THREE = JobSystem.create(3);

  @AfterAll
  static void close() {
    ONE.close();
    THREE.close();
  }

  static LongStream seeds() {
    return LongStream.range(0, SCENES);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyBackendGivesTheSameCellsAndPixels(long seed) {
    SandSettings settings = SandSettings.defaults();
    List<Long> expected = run(seed, 150, 100, 14, ONE, settings.withBackend(Backend.java()));

    for (String isa : Backend.isas()) {
      assertThat(run(seed, 150, 100, 14, ONE, settings.withBackend(Backend.nativeCore(isa))))
          .as(isa)
          .isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void sleepingAndThreadsChangeNothing(long seed) {
    SandSettings settings = SandSettings.defaults();
    List<Long> expected = run(seed, 560, 300, 80, ONE, settings.withSleeping(false));

    assertThat(run(seed, 560, 300, 80, THREE, settings)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"64,128", "63,128", "127,127", "128,96"})
  void aChangeAtAChunksCornerWakesAllThatItReachesInTheSameTick(int x, int y) {
    Materials materials =
        Grids.BASIC.with(
            Material.named("moss").withReaction(Reaction.with("rock").becoming("rock")));
    for (List<String> scene : List.of(List.of("sand", "air"), List.of("moss", "rock"))) {
      long[] hashes = new long[2];
      for (int run = 0; run < 2; run++) {
        SandSettings settings = SandSettings.defaults().withSleeping(run == 0);
        SandGrid grid = SandGrid.create(ONE, 200, 160, materials, settings);
        grid.fill(scene.get(0));
        Grids.atRest(3, grid).set(x, y, scene.get(1));
        hashes[run] = Grids.after(1, grid).hash();
      }
      assertThat(hashes[0]).as("%s", scene).isEqualTo(hashes[1]);
    }
  }

  @Test
  void theResultIsPinned() {
    List<Long> hashes = new ArrayList<>();
    for (long seed = 0; seed < 8; seed++) {
      hashes.addAll(run(seed, 150, 100, 30, ONE, SandSettings.defaults()));
    }
    assertThat(hashes.hashCode()).isEqualTo(36786801);
  }

  /** Returns hashes of the cells and of both images, as they are kept up to date during a run. */
  private static List<Long> run(
      long seed, int widest, int highest, int ticks, JobSystem jobs, SandSettings settings) {
    Randomly random = new Randomly(seed);
    Materials materials = random.materials();
    boolean narrow = random.between(0, 9) == 0;
    SandGrid grid =
        SandGrid.create(
            jobs,
            narrow ? random.between(1, 66) : random.between(widest * 3 / 4, widest),
            narrow ? random.between(1, 66) : random.between(highest / 2, highest),
            materials,
            settings.withSeed(seed).withTorus(seed % 3 == 0));
    SandImage image = seed % 2 == 0 ? SandImage.of(grid) : SandImage.withGlowAsAlpha(grid);
    random.paint(grid, 12);
    List<Long> hashes = new ArrayList<>();
    for (int tick = 1; tick <= ticks; tick++) {
      grid.step();
      if (tick % 7 == 0) {
        random.paint(grid, 1);
        hashes.add(grid.hash());
      }
      if (tick % (ticks / 2) == 0) {
        image.update();
        hashes.add(hashOf(image.pixels()));
      }
    }
    return hashes;
  }

  private static long hashOf(ByteBuffer pixels) {
    return pixels.asIntBuffer().hashCode();
  }
}
