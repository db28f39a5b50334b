package dev.bustle.sand.lua;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;

/** Writes mods to a temporary folder, and runs them. */
abstract class ModTestCase {
  static final JobSystem ONE_THREAD = JobSystem.create(1);

  @TempDir Path folder;

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Materials load(String text) {
    return Mods.load(write("mod.lua", text));
  }

  static Path sample(String name) {
    return Places.projectFile("examples/mods/" + name + ".lua");
  }

  /** Returns a mod with a setting-up on line 1, and a material "probe" whose body is on line 3. */
  static String probe(String setUp, String body) {
    return setUp
        + "\naddParticle('Probe', {r=1, g=2, b=3}, function(api, tick)\n"
        + body
        + "\nend)";
  }

  static SandGrid grid(Materials materials, int width, int height) {
    return SandGrid.create(ONE_THREAD, width, height, materials, SandSettings.defaults());
  }

  static SandGrid after(int ticks, SandGrid grid) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
    return grid;
  }

  /** Draws each cell of the leftmost columns from some materials. */
  static SandGrid noise(SandGrid grid, int columns, String... materials) {
    Random random = new Random(1);
    for (int at = 0; at < columns * grid.height(); at++) {
      grid.set(at % columns, at / columns, materials[random.nextInt(materials.length)]);
    }
    return grid;
  }
}
