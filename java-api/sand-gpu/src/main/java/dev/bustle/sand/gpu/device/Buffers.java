package dev.bustle.sand.gpu.device;

import static dev.bustle.bindings.Core.*;
import static org.lwjgl.opengl.GL43C.*;

import dev.bustle.bindings.SandFrame;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.gpu.glsl.Bindings;
import dev.bustle.sand.kernel.Cells;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.ObjLongConsumer;

/** A grid's memory on the card, by binding. Only the context's thread may use it. */
final class Buffers {
  private final Cells cells;
  private final int[] moving;
  private final int[] names;
  private final int planeBytes;

  Buffers(Cells cells) {
    this.cells = cells;
    moving = Bindings.moving(cells.planesInUse());
    planeBytes = SandFrame.planeLength(cells.width, cells.height);
    names = new int[Bindings.PLANES + moving.length];
    glGenBuffers(names);
  }

  void allocate(int[] tables, boolean lockstep) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, names[Bindings.TABLES]);
    glBufferData(GL_COPY_WRITE_BUFFER, tables, GL_STATIC_DRAW);
    long actionBytes = (long) Integer.BYTES * cells.width * ((cells.height + 2) / 3);
    allocate(Bindings.ACTIONS, lockstep ? actionBytes : Integer.BYTES, 0);
    allocate(Bindings.START, cells.has(SAND_START) ? planeBytes : Integer.BYTES, 0);
    for (int plane = 0; plane < moving.length; plane++) {
      allocate(Bindings.PLANES + plane, planeBytes, moving[plane] == SAND_CODES ? SAND_OUTSIDE : 0);
    }
  }

  /** Grids share the context, so each binds its own before it runs. */
  void bind() {
    for (int binding = 0; binding < names.length; binding++) {
      glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, names[binding]);
    }
  }

  void upload(BitSet rows) {
    for (int top = rows.nextSetBit(0); top >= 0; top = rows.nextSetBit(rows.nextClearBit(top))) {
      transfer(
          top,
          rows.nextClearBit(top),
          (bytes, offset) -> glBufferSubData(GL_COPY_WRITE_BUFFER, offset, bytes));
    }
  }

  void download() {
    transfer(
        0,
        cells.height,
        (bytes, offset) -> glGetBufferSubData(GL_COPY_WRITE_BUFFER, offset, bytes));
  }

  void copyStart() {
    glBindBuffer(GL_COPY_READ_BUFFER, names[Bindings.PLANES]);
    glBindBuffer(GL_COPY_WRITE_BUFFER, names[Bindings.START]);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, planeBytes);
  }

  void delete() {
    glDeleteBuffers(names);
  }

  private void transfer(int top, int bottom, ObjLongConsumer<ByteBuffer> copy) {
    int first = cells.index(0, top);
    for (int plane = 0; plane < moving.length; plane++) {
      glBindBuffer(GL_COPY_WRITE_BUFFER, names[Bindings.PLANES + plane]);
      copy.accept(cells.plane(moving[plane]).slice(first, (bottom - top) * cells.stride), first);
    }
  }

  private void allocate(int binding, long bytes, int filling) {
    long most = glGetInteger64(GL_MAX_SHADER_STORAGE_BLOCK_SIZE);
    if (bytes > most) {
      throw new GpuException(
          String.format(
              Locale.ROOT,
              "A grid of %d x %d cells needs a buffer of %,d bytes, and the limit of %s is %,d. Use a smaller grid, or run on the processor.",
              cells.width,
              cells.height,
              bytes,
              glGetString(GL_RENDERER),
              most));
    }
    glBindBuffer(GL_COPY_WRITE_BUFFER, names[binding]);
    glBufferData(GL_COPY_WRITE_BUFFER, bytes, GL_STATIC_COPY);
    int[] word = {filling * 0x01010101};
    glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, word);
  }
}
