package dev.bustle.sand.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Movement;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.opentest4j.TestAbortedException;

/** What the tests share. The processor's engine is the independent answer. */
final class Cards {
  /** It has no threads of its own, so it need not be closed. */
  static final JobSystem JOBS = JobSystem.create(1);

  static final Materials MOVERS =
      Materials.of(
          Material.named("sand").withMovement(Movement.POWDER),
          Material.named("water").withMovement(Movement.LIQUID),
          Material.named("oil").withMovement(Movement.LIQUID).withDensity(900),
          Material.named("steam").withMovement(Movement.GAS).withDensity(0.6),
          Material.named("smog").withMovement(Movement.GAS).withDensity(2),
          Material.named("gravel").withMovement(Movement.FALLING),
          Material.named("rock"));

  private Cards() {}

  /** Skips the test where there is no card, not even Mesa's software one. */
  static SandGpu open() {
    try {
      return SandGpu.open();
    } catch (GpuException e) {
      throw new TestAbortedException(e.getMessage());
    }
  }

  static SandGrid noise(Materials materials, int width, int height, SandSettings settings) {
    SandGrid grid = SandGrid.create(JOBS, width, height, materials, settings);
    scatter(grid, settings.seed());
    return grid;
  }

  static SandGrid noise(Materials materials, int width, int height) {
    return noise(materials, width, height, SandSettings.defaults());
  }

  /** Fills half of a grid with air, and the rest with any material. */
  static void scatter(SandGrid grid, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    byte[] cells = new byte[grid.width() * grid.height()];
    for (int at = 0; at < cells.length; at++) {
      cells[at] = (byte) (random.nextBoolean() ? 0 : random.nextInt(grid.materials().size()));
    }
    grid.copyCellsFrom(ByteBuffer.wrap(cells));
  }

  static void step(SandGrid grid, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
  }

  /** A grid on the card and its like on the processor, which must agree after everything. */
  record Pair(SandGrid card, SandGrid host) {
    static Pair of(SandGpu gpu, Supplier<SandGrid> grids) {
      Pair pair = new Pair(grids.get(), grids.get());
      gpu.attach(pair.card);
      return pair;
    }

    Pair after(Consumer<SandGrid> action) {
      action.accept(card);
      action.accept(host);
      assertThat(card.hash()).as("the hash at tick %s", host.ticks()).isEqualTo(host.hash());
      return this;
    }

    Pair afterTicks(int ticks) {
      return after(grid -> step(grid, ticks));
    }
  }
}
