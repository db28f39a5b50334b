package dev.bustle.benchmarks.sand;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.Movement;
import dev.bustle.sand.Reaction;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** Square scenes, each with the default pack loaded. In noise every cell is drawn by itself. */
public enum Scene {
  /** Noise: half air, and a sixth each of sand, water and gas. */
  MIXED,
  /** Noise: half air and half sand. */
  SAND,
  /** Noise: half air, and the rest 64 materials that all move and react differently. */
  PROGRAMS,
  /** Noise: one cell in 20 is a plant, which grows into the water that fills the rest. */
  PLANT,
  /** Dunes under a lake, which fill half of the grid and have come to rest. */
  REST,
  /** The same, but for gas in a box of 32 x 32 cells, which never rests. */
  NEARLY_REST;

  private static final int PROGRAM_COUNT = 64;

  /** Noise is not typical of itself until it has moved for a while. */
  private static final int OPENING_TICKS = 16;

  public SandGrid start(JobSystem jobs, int side) {
    Materials materials = this == PROGRAMS ? programs() : Mods.defaultPack();
    SandGrid grid = SandGrid.create(jobs, side, side, materials, SandSettings.defaults());
    IntBinaryOperator cell = cells(materials, side);
    byte[] cells = new byte[side * side];
    for (int at = 0; at < cells.length; at++) {
      cells[at] = (byte) cell.applyAsInt(at % side, at / side);
    }
    grid.copyCellsFrom(ByteBuffer.wrap(cells));
    while (isSettled() ? !grid.isAsleep() : grid.ticks() < OPENING_TICKS) {
      grid.step();
    }
    if (this == NEARLY_REST) {
      grid.fill(0, 0, 34, 34, "rock");
      grid.fill(1, 1, 32, 32, "air");
      grid.paintCircle(17, 17, 12, "gas");
    }
    return grid;
  }

  /** Tells whether the scene stays as it is, however long it runs. */
  boolean isSettled() {
    return this == REST || this == NEARLY_REST;
  }

  private IntBinaryOperator cells(Materials materials, int side) {
    SplittableRandom random = new SplittableRandom(1);
    int sand = materials.indexOf("sand");
    int water = materials.indexOf("water");
    int plant = materials.indexOf("plant");
    int[] mixed = {0, 0, 0, sand, water, materials.indexOf("gas")};
    return switch (this) {
      case MIXED -> (x, y) -> mixed[random.nextInt(mixed.length)];
      case SAND -> (x, y) -> random.nextBoolean() ? 0 : sand;
      case PROGRAMS ->
          (x, y) -> random.nextBoolean() ? 0 : materials.size() - 1 - random.nextInt(PROGRAM_COUNT);
      case PLANT -> (x, y) -> random.nextInt(20) == 0 ? plant : water;
      case REST, NEARLY_REST ->
          (x, y) ->
              y > side * 3 / 4 + Math.abs(x % 256 - 128) / 2 ? sand : y > side / 2 ? water : 0;
    };
  }

  /** Each has its own density and two reactions, and every fourth a lifetime. None dies out. */
  private static Materials programs() {
    List<Movement> movements = List.of(Movement.POWDER, Movement.LIQUID, Movement.GAS);
    return Mods.defaultPack()
        .with(
            IntStream.range(0, PROGRAM_COUNT)
                .mapToObj(
                    i -> {
                      Material moving = Material.named(name(i)).withMovement(movements.get(i % 3));
                      Material reacting =
                          moving
                              .withDensity(moving.density() * (0.75 + i / 128.0))
                              .withReaction(
                                  Reaction.with(name(i + 1), name(i + 20))
                                      .becoming(name(i + 7))
                                      .withChance(0.02 + i / 1000.0))
                              .withReaction(
                                  Reaction.with(name(i + 11))
                                      .turningOtherInto(name(i + 29))
                                      .withChance(0.05));
                      return i % 4 == 0 ? reacting.withLifetime(200 + i, name(i + 4)) : reacting;
                    })
                .toList());
  }

  private static String name(int program) {
    return "program " + program % PROGRAM_COUNT;
  }
}
