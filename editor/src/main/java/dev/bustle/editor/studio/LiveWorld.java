package dev.bustle.editor.studio;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandImage;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSnapshot;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grid beside the blocks. It ticks when a page asks for a frame, so unwatched it is idle. */
final class LiveWorld {
  static final int WIDTH = 240;
  static final int HEIGHT = 180;

  private static final long TICK_NANOS = 1_000_000_000 / 60;
  private static final int MOST_TICKS_OWED = 6;
  private static final int LARGEST_BRUSH = 64;

  private final SandGrid grid;
  private final SandImage image;
  private final Succession succession;
  private @Nullable SandSnapshot beforeClear;
  private boolean paused;
  private long version;
  private long nextTick = System.nanoTime();

  LiveWorld(SandGrid grid) {
    this.grid = grid;
    image = SandImage.of(grid);
    succession = new Succession(grid);
  }

  long version() {
    return version;
  }

  SandScene scene() {
    return SandScene.of(grid);
  }

  /** Cells go by name. */
  void use(Materials materials) {
    grid.useMaterials(materials);
    version++;
  }

  /** Cells go by key. Returns whether any may now have another name. */
  boolean use(Materials materials, List<String> keysBefore, List<String> keys) {
    version++;
    return succession.use(materials, keysBefore, keys);
  }

  void paint(Stroke stroke) {
    List<Material> materials = grid.materials().list();
    // Another tab may just have deleted it.
    if (stroke.material() >= 0 && stroke.material() < materials.size()) {
      int radius = Math.max(0, Math.min(stroke.radius(), LARGEST_BRUSH));
      String name = materials.get(stroke.material()).name();
      grid.paintLine(stroke.fromX(), stroke.fromY(), stroke.toX(), stroke.toY(), radius, name);
      version++;
    }
  }

  void press(Control control) {
    switch (control) {
      case PLAY -> paused = false;
      case PAUSE -> paused = true;
      case STEP -> {
        paused = true;
        grid.step();
      }
      case CLEAR -> {
        beforeClear = grid.snapshot();
        grid.fill(Material.AIR.name());
      }
      case UNDO_CLEAR -> undoClear();
    }
    version++;
  }

  /** Runs the ticks that are due. Slow blocks slow the world down, and edits still get a turn. */
  void catchUp() {
    long now = System.nanoTime();
    if (paused || grid.isAsleep()) {
      nextTick = now;
      return;
    }
    nextTick = now - Math.min(now - nextTick, MOST_TICKS_OWED * TICK_NANOS);
    while (now - nextTick >= 0) {
      grid.step();
      version++;
      nextTick += TICK_NANOS;
      if (System.nanoTime() - now > TICK_NANOS) {
        return;
      }
    }
  }

  Frame frame(String revision, long versionSeen) {
    ByteBuffer pixels = ByteBuffer.allocate(0);
    if (version != versionSeen) {
      image.update();
      pixels = ByteBuffer.allocate(image.pixels().remaining()).put(image.pixels()).flip();
    }
    List<Integer> counts = List.copyOf(grid.counts().values());
    return new Frame(
        new Frame.Status(revision, WIDTH, HEIGHT, grid.ticks(), paused, counts), version, pixels);
  }

  private void undoClear() {
    if (beforeClear != null) {
      Materials materials = grid.materials();
      grid.restore(beforeClear);
      grid.useMaterials(materials);
      beforeClear = null;
    }
  }
}
