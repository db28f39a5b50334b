package dev.bustle.sand;

import static dev.bustle.sand.Movement.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Small grids for the engine's tests. In pictures a material is its first letter, and air a dot.
 */
final class Grids {
  /** It has no threads of its own, so it need not be closed. */
  static final JobSystem JOBS = JobSystem.create(1);

  static final Materials BASIC =
      Materials.of(
          Material.named("sand").withMovement(POWDER),
          Material.named("water").withMovement(LIQUID),
          Material.named("oil").withMovement(LIQUID).withDensity(900),
          Material.named("gas").withMovement(GAS),
          Material.named("rock"));

  private Grids() {}

  static SandGrid empty(Materials materials, int width, int height, long seed) {
    return SandGrid.create(JOBS, width, height, materials, SandSettings.defaults().withSeed(seed));
  }

  static SandGrid drawn(Materials materials, String... rows) {
    SandGrid grid = empty(materials, rows[0].length(), rows.length, 0);
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        for (Material material : materials.list()) {
          if (letter(material) == rows[y].charAt(x)) {
            grid.set(x, y, material.name());
          }
        }
      }
    }
    return grid;
  }

  static List<String> picture(SandGrid grid) {
    return IntStream.range(0, grid.height())
        .mapToObj(
            y -> {
              StringBuilder row = new StringBuilder();
              IntStream.range(0, grid.width()).forEach(x -> row.append(letter(grid.get(x, y))));
              return row.toString();
            })
        .toList();
  }

  static SandGrid after(int ticks, SandGrid grid) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
    return grid;
  }

  static SandGrid atRest(int within, SandGrid grid) {
    for (int tick = 0; tick < within && !grid.isAsleep(); tick++) {
      grid.step();
    }
    assertThat(grid.isAsleep()).as("asleep within %s ticks", within).isTrue();
    return grid;
  }

  /** Counts a material in each column. */
  static int[] columns(SandGrid grid, String material) {
    return IntStream.range(0, grid.width())
        .map(
            x ->
                (int)
                    IntStream.range(0, grid.height())
                        .filter(y -> grid.get(x, y).name().equals(material))
                        .count())
        .toArray();
  }

  private static char letter(Material material) {
    return material.name().equals("air") ? '.' : material.name().charAt(0);
  }
}
