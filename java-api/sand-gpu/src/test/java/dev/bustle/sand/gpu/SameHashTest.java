package dev.bustle.sand.gpu;

import static dev.bustle.bindings.Core.SAND_DIFFERENCE;
import static dev.bustle.sand.gpu.Cards.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.sand.*;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.program.Node;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SameHashTest {
  @net.jqwik.api.Property(tries = 4, seed = "8", shrinking = ShrinkingMode.OFF)
  void movementOnAnyGrid(
      @ForAll @IntRange(min = 1, max = 140) int width,
      @ForAll @IntRange(min = 1, max = 50) int height,
      @ForAll long seed) {
    try (SandGpu gpu = open()) {
      Pair.of(gpu, () -> noise(MOVERS, width, height, SandSettings.defaults().withSeed(seed)))
          .afterTicks(1)
          .afterTicks(20);
    }
  }

  @Test
  void reactionsInRowsLongerThanAWorkGroup() {
    try (SandGpu gpu = open()) {
      Pair.of(gpu, () -> noise(Zoo.inLockstep(), 1100, 16)).afterTicks(1).afterTicks(12);
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 16384", "16384, 2"})
  void theTallestAndTheWidestGrid(int width, int height) {
    Materials materials = MOVERS.with(Zoo.DUST.withSecondColor(0x102030));
    try (SandGpu gpu = open()) {
      Pair.of(gpu, () -> noise(materials, width, height)).afterTicks(2);
    }
  }

  @Test
  void rulesOnTheLattice() {
    try (SandGpu gpu = open()) {
      Pair.of(gpu, () -> noise(Zoo.onLattice(), 70, 45)).afterTicks(1).afterTicks(15);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void theShortestAndTheLongestReach(int reach) {
    try (SandGpu gpu = open()) {
      Pair.of(gpu, () -> noise(Zoo.reaching(reach), 40, 20)).afterTicks(10);
    }
  }

  @Test
  void theVolcano() {
    try (SandGpu gpu = open()) {
      SandScene volcano = SandScene.volcano(Mods.defaultPack(), 128, 72);
      Pair.of(gpu, () -> volcano.start(JOBS, volcano.settings())).afterTicks(40);
    }
  }

  /** A glider crosses one cell in four generations, so in 32 it laps this torus. */
  @Test
  void aGliderComesHomeOnATorus() {
    CellPattern glider = CellPattern.parse("bo$2bo$3o!", "B3/S23:T8,8");
    Automaton life = Automaton.create(JOBS, glider);
    ByteBuffer start = cellsOf(life.grid());
    try (SandGpu gpu = open()) {
      gpu.attach(life.grid());
      step(life.grid(), 16);
      assertThat(cellsOf(life.grid())).isNotEqualTo(start);
      step(life.grid(), 16);
      assertThat(cellsOf(life.grid())).isEqualTo(start);
    }
  }

  @Test
  void editsSnapshotsAndNewMaterialsReachTheCard() {
    try (SandGpu gpu = open()) {
      Pair pair = Pair.of(gpu, () -> noise(MOVERS, 70, 70)).afterTicks(3);
      SandSnapshot early = pair.host().snapshot();
      pair.after(
              grid -> {
                step(grid, 2);
                grid.paintCircle(30, 5, 4, "rock");
                grid.set(69, 69, "steam");
                step(grid, 5);
                grid.setProperty(3, 3, Property.EXTRA, 42);
                step(grid, 2);
                grid.useMaterials(MOVERS.with(Material.named("rock").withMovement(Movement.GAS)));
                step(grid, 2);
              })
          .after(grid -> grid.restore(early))
          .afterTicks(6);
      step(pair.card(), 1);
      step(pair.host(), 1);
      gpu.detach(pair.card());
      pair.afterTicks(6);
    }
  }

  @Test
  void theZooHasEveryOperation() {
    Stream<Integer> operations =
        Stream.of(Zoo.inLockstep(), Zoo.onLattice())
            .map(materials -> Internals.simulationOf(noise(materials, 1, 1)).cells.program())
            .flatMap(program -> program.materials().stream())
            .flatMap(material -> Stream.of(material.lockstep(), material.lattice()))
            .filter(Objects::nonNull)
            .flatMap(Node::all)
            .map(Node::op);

    assertThat(operations.distinct())
        .containsAll(IntStream.rangeClosed(0, SAND_DIFFERENCE).boxed().toList());
  }

  private static ByteBuffer cellsOf(SandGrid grid) {
    ByteBuffer cells = ByteBuffer.allocate(grid.width() * grid.height());
    grid.copyCellsTo(cells);
    return cells.flip();
  }
}
