package dev.bustle.editor.studio;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.blocks.BlockProblem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * The materials and the world that all tabs share, kept on disk as they change. For one thread at a
 * time. Methods that read a save throw {@link SandFileException} if it is unusable.
 */
public final class Studio {
  private static final long WORLD_SAVE_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final Autosave autosave;
  private final LiveWorld world;
  private Revision revision;
  private boolean painted;
  private long keptVersion;
  private long keptAt = System.nanoTime();

  /** An edit that is now running. The warning is empty unless it could not be kept on disk. */
  public record Accepted(String revision, List<BlockProblem> problems, String warning) {}

  public Studio(JobSystem jobs, Path folder, Consumer<String> warnings) throws IOException {
    autosave = new Autosave(folder, warnings);
    revision = autosave.newMaterials().orElse(Revision.NONE);
    world =
        new LiveWorld(
            autosave.world(revision.materials(), LiveWorld.WIDTH, LiveWorld.HEIGHT).start(jobs));
    world.use(revision.materials()); // Drops the stand-ins for materials that no longer exist.
    keptVersion = world.version();
  }

  public Path file() {
    return autosave.materialsFile;
  }

  /** Returns the newest materials, which another server or a text editor may have written. */
  public Revision latest() {
    Optional<Revision> onDisk = autosave.newMaterials();
    if (onDisk.isPresent()) {
      revision = onDisk.get();
      world.use(revision.materials());
    }
    return revision;
  }

  /** Throws if a file could not be opened. */
  public void check(String save, String name) {
    Revision.compile(save, name);
  }

  /** Returns nothing if the edit's base is out of date, and the page must merge first. */
  public Optional<Accepted> apply(Edit edit) {
    if (!latest().id().equals(edit.base())) {
      return Optional.empty();
    }
    Revision next = Revision.compile(edit.save(), "Your materials");
    if (edit.keysBefore().size() != revision.materials().size()
        || edit.keys().size() != next.materials().size()) {
      throw new IllegalArgumentException("An edit needs one key for each material.");
    }
    String warning = "";
    try {
      if (!edit.keys().containsAll(edit.keysBefore())) {
        autosave.keepEarlier(revision.save());
      }
      autosave.keepMaterials(next.save());
    } catch (IOException e) {
      warning = String.valueOf(e.getMessage());
    }
    revision = next;
    if (world.use(next.materials(), edit.keysBefore(), edit.keys())) {
      keepWorld();
    }
    return Optional.of(new Accepted(next.id(), next.problems(), warning));
  }

  /** Does what the user did since the last frame, and returns the next. */
  public Frame advance(List<Control> controls, List<Stroke> strokes, long versionSeen) {
    strokes.forEach(world::paint);
    controls.forEach(world::press);
    world.catchUp();
    if (!controls.isEmpty() || !strokes.isEmpty()) {
      painted = true;
    } else if (painted || System.nanoTime() - keptAt > WORLD_SAVE_NANOS) {
      keepWorld();
    }
    return world.frame(revision.id(), versionSeen);
  }

  public void keepWorld() {
    if (keptVersion != world.version()) {
      autosave.keepWorld(world.scene());
    }
    keptVersion = world.version();
    keptAt = System.nanoTime();
    painted = false;
  }
}
