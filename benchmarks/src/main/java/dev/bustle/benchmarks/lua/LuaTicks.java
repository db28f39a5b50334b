package dev.bustle.benchmarks.lua;

import dev.bustle.benchmarks.sand.SandTicks;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** The sand suite's ticks, where every side but the baseline has its materials from a mod. */
public class LuaTicks extends SandTicks {
  private @Nullable SandGrid modded;

  @Override
  protected void prepare(SandGrid grid, String side) {
    try (InputStream in = LuaTicks.class.getResourceAsStream("plain.lua")) {
      Path mod = Files.createTempFile("plain", ".lua");
      mod.toFile().deleteOnExit();
      Files.write(mod, Objects.requireNonNull(in, "plain.lua").readAllBytes());
      grid.useMaterials(Mods.load(mod));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    modded = grid;
  }

  @TearDown(Level.Invocation)
  public void requireRunning() {
    if (modded != null && !modded.faults().isEmpty()) {
      throw new IllegalStateException("A stopped mod costs nothing: " + modded.faults());
    }
  }
}
