package dev.bustle.editor.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.Materials;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.blocks.BlockSave;
import dev.bustle.support.InputFile;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The folder that holds the work. Each file is replaced whole or left as it was. */
final class Autosave {
  private static final int MOST_EARLIER = 20;

  final Path materialsFile;
  private final Path folder;
  private final Path worldFile;
  private final Consumer<String> warnings;
  private String lastSeen = "";
  private boolean worldWritable = true;

  Autosave(Path folder, Consumer<String> warnings) throws IOException {
    this.folder = folder.toAbsolutePath().normalize();
    this.warnings = warnings;
    materialsFile = this.folder.resolve("materials.json");
    worldFile = this.folder.resolve("world.sand");
    makeFolder();
  }

  /** Returns the materials on disk, unless this object was the last to read or write them. */
  Optional<Revision> newMaterials() {
    if (!Files.exists(materialsFile)) {
      return Optional.empty();
    }
    String save;
    try {
      save = InputFile.text(materialsFile, BlockSave.MAX_BYTES >> 20);
    } catch (IOException e) {
      throw new SandFileException(materialsFile.toString(), String.valueOf(e.getMessage()));
    }
    if (save.equals(lastSeen)) {
      return Optional.empty();
    }
    Revision revision = Revision.compile(save, materialsFile.toString());
    lastSeen = save;
    return Optional.of(revision);
  }

  void keepMaterials(String save) throws IOException {
    makeFolder();
    OutputFile.replace(materialsFile, save.getBytes(UTF_8));
    lastSeen = save;
  }

  /** Keeps a copy of materials that are about to lose some, because undo ends with its tab. */
  void keepEarlier(String save) throws IOException {
    makeFolder();
    Path oldest = earlier(1);
    for (int number = 2; number <= MOST_EARLIER && Files.exists(oldest); number++) {
      Path other = earlier(number);
      if (!Files.exists(other)
          || Files.getLastModifiedTime(other).compareTo(Files.getLastModifiedTime(oldest)) < 0) {
        oldest = other;
      }
    }
    OutputFile.replace(oldest, save.getBytes(UTF_8));
  }

  /** Returns the kept world. One that cannot be used is moved aside. */
  SandScene world(Materials materials, int width, int height) throws IOException {
    if (Files.exists(worldFile)) {
      try {
        return SandScene.load(worldFile, materials).withSize(width, height);
      } catch (IllegalArgumentException e) {
        Path aside = folder.resolve("unused-world-" + System.currentTimeMillis() + ".sand");
        Files.move(worldFile, aside);
        warnings.accept("the world starts empty. The last is now " + aside + ". " + e.getMessage());
      }
    }
    return SandScene.blank(materials, width, height);
  }

  void keepWorld(SandScene world) {
    try {
      makeFolder();
      world.save(worldFile);
      worldWritable = true;
    } catch (IOException e) {
      if (worldWritable) {
        warnings.accept(String.valueOf(e.getMessage()));
      }
      worldWritable = false;
    }
  }

  private Path earlier(int number) {
    return folder.resolve("earlier-" + number + ".json");
  }

  private void makeFolder() throws IOException {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new IOException(
          folder + ": this folder cannot be made. Check the path and its permissions.", e);
    }
  }
}
