package dev.bustle.benchmarks.blocks;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** The scene: each cell is any of the 16 materials of the paper's base.json, with equal odds. */
final class Noise {
  private Noise() {}

  static Optional<Path> file() {
    return Optional.of(System.getProperty("bustle.testData", ""))
        .filter(folder -> !folder.isBlank())
        .map(folder -> Path.of(folder, "blocks", "base.json"))
        .filter(Files::exists);
  }

  static SandGrid start(JobSystem jobs, int side) {
    Materials materials = Mods.load(Materials.of(), List.of(file().orElseThrow()));
    SandGrid grid = SandGrid.create(jobs, side, side, materials, SandSettings.defaults());
    SplittableRandom random = new SplittableRandom(1);
    byte[] cells = new byte[side * side];
    for (int at = 0; at < cells.length; at++) {
      cells[at] = (byte) random.nextInt(materials.size());
    }
    grid.copyCellsFrom(ByteBuffer.wrap(cells));
    return grid;
  }
}
