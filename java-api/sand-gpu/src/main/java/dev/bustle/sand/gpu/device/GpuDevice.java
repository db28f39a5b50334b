package dev.bustle.sand.gpu.device;

import static dev.bustle.bindings.Core.SAND_START;
import static org.lwjgl.opengl.GL43C.*;

import dev.bustle.sand.engine.Cast;
import dev.bustle.sand.engine.Device;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.gpu.gl.GlThread;
import dev.bustle.sand.gpu.glsl.Sources;
import dev.bustle.sand.gpu.glsl.Translation;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One grid on the card. Any thread may call it, and it hands the work to the context's. */
public final class GpuDevice implements Device {
  private final GlThread thread;

  /** The host has every cell whenever it edits one, so whole rows are sent, in few calls. */
  private final BitSet editedRows = new BitSet();

  private @Nullable Loaded loaded;
  private int texture;

  private record Loaded(Buffers buffers, Shaders shaders) {
    void delete() {
      buffers.delete();
      shaders.delete();
    }
  }

  public GpuDevice(GlThread thread) {
    this.thread = thread;
  }

  @Override
  public void admit(Program program) {
    var unused = new Translation(program, program.planes());
  }

  /** What was loaded stays until its replacement is whole, so a failure loses nothing. */
  @Override
  public void prepare(Cells cells) {
    Translation translation = new Translation(cells.program(), cells.planesInUse());
    Sources sources = new Sources(cells, translation);
    thread.run(
        () -> {
          Loaded next = new Loaded(new Buffers(cells), new Shaders(cells));
          try {
            int[] tables = translation.tables(cells.lookup());
            next.buffers.allocate(tables, sources.lockstep().isPresent());
            next.shaders.compile(sources);
            thread.checkErrors();
          } catch (GpuException e) {
            next.delete();
            throw e;
          }
          unload();
          loaded = next;
        });
  }

  @Override
  public synchronized void upload(Cells cells, int x, int y, int width, int height) {
    editedRows.set(y, y + height);
  }

  @Override
  public synchronized void runPasses(Cells cells, Cast cast) {
    thread.run(
        () -> {
          Loaded grid = upToDate();
          if (cells.has(SAND_START)) {
            grid.buffers.copyStart();
          }
          grid.shaders.tick(cast);
          glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
        });
  }

  @Override
  public synchronized void download(Cells cells) {
    thread.run(() -> upToDate().buffers.download());
  }

  /** Colours the card's cells, and returns the texture. */
  public synchronized int draw(Cells cells) {
    return thread.call(
        () -> {
          if (texture == 0) {
            texture = glGenTextures();
            glBindTexture(GL_TEXTURE_2D, texture);
            glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, cells.width, cells.height);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
          }
          glBindImageTexture(0, texture, 0, false, 0, GL_WRITE_ONLY, GL_RGBA8);
          upToDate().shaders.colour();
          glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_TEXTURE_UPDATE_BARRIER_BIT);
          return texture;
        });
  }

  public synchronized void close() {
    thread.run(
        () -> {
          unload();
          glDeleteTextures(texture);
        });
  }

  private Loaded upToDate() {
    Loaded grid = loaded;
    if (grid == null) {
      throw new IllegalStateException("The grid has left the card. Attach it again.");
    }
    grid.buffers.upload(editedRows);
    editedRows.clear();
    grid.buffers.bind();
    return grid;
  }

  private void unload() {
    if (loaded != null) {
      loaded.delete();
      loaded = null;
    }
  }
}
