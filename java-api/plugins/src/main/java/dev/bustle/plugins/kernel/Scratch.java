package dev.bustle.plugins.kernel;

import dev.bustle.bindings.PluginLibrary;
import dev.bustle.entities.Chunk;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A thread's native memory for the rows that are copied to a kernel. */
final class Scratch implements AutoCloseable {
  static final int ROWS = Chunk.MAX_SIZE;

  private static final int CACHE_LINE = 64;
  private static final ThreadLocal<Scratch> OWN = ThreadLocal.withInitial(Scratch::new);

  private final @Nullable ByteBuffer[] columns = new ByteBuffer[PluginLibrary.SLOTS];
  private boolean inUse;

  /** A twin may complete another kernel's job on its own thread, which then gets a fresh one. */
  static Scratch borrow() {
    Scratch own = OWN.get();
    Scratch free = own.inUse ? new Scratch() : own;
    free.inUse = true;
    return free;
  }

  ByteBuffer column(int slot) {
    ByteBuffer column = columns[slot];
    if (column == null) {
      column =
          ByteBuffer.allocateDirect(ROWS * Long.BYTES + 2 * CACHE_LINE)
              .alignedSlice(CACHE_LINE)
              .order(ByteOrder.nativeOrder());
      columns[slot] = column;
    }
    return column;
  }

  @Override
  public void close() {
    inUse = false;
  }
}
