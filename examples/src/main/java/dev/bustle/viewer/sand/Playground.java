package dev.bustle.viewer.sand;

import dev.bustle.backend.Backend;
import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Sandbox} plays with. A faulty file throws with a message for the player. */
public interface Playground extends Simulation {
  /** Returns the grid to draw, which a tick, a file or a rewind may replace. */
  SandGrid grid();

  /** Returns the materials that can be painted, air first. */
  default List<Material> palette() {
    return grid().materials().list();
  }

  @Override
  default long snapshotBytes() {
    return (long) grid().width() * grid().height() * (1 + grid().properties().size());
  }

  @Override
  default @Nullable Backend backend() {
    return grid().backend();
  }

  /** Drags a disc from one cell of the grid to another. */
  void paint(int fromX, int fromY, int toX, int toY, int radius, String material);

  void clear();

  /** Replaces the cells by a file's, and returns a warning if there is one. */
  Optional<String> open(Path file) throws IOException;

  /** Adds a mod's materials, or reads it again. */
  void loadMod(Path file);

  /** Returns the mods that are loaded. */
  default List<Path> mods() {
    return List.of();
  }

  /** Returns the mods that were saved since they were last tried, faulty ones included. */
  default List<Path> editedMods() {
    return List.of();
  }

  void save(Path file) throws IOException;

  /** Returns the name that the window suggests for a save. */
  String usualName();
}
