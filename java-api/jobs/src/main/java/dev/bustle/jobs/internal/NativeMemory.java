package dev.bustle.jobs.internal;

import dev.bustle.jobs.Column;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;

/**
 * Lends a native column's memory to Bustle's own modules, for a kernel to work on in place. The
 * caller keeps the buffer reachable during the kernel's call, and drops it before its job ends.
 *
 * <p>The checks are those of checked mode, and are always on: the calling job has declared the
 * column, or no job owns it; and a batch writes inside its range, unless it writes anywhere.
 */
public final class NativeMemory {
  private static final MethodHandle LEND = findLend();

  private NativeMemory() {}

  /**
   * Returns {@code count} elements from {@code index} on, direct, read-only and in native order.
   */
  public static ByteBuffer toRead(Column column, int index, int count) {
    return lend(column, index, count, false);
  }

  /** Returns {@code count} elements from {@code index} on, direct and in native order. */
  public static ByteBuffer toWrite(Column column, int index, int count) {
    return lend(column, index, count, true);
  }

  private static ByteBuffer lend(Column column, int index, int count, boolean write) {
    try {
      return (ByteBuffer) LEND.invokeExact(column, index, count, write);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new LinkageError("Column.lend declares no exception", checked);
    }
  }

  /** The method is package-private, because a public one would be open to users too. */
  private static MethodHandle findLend() {
    MethodType type = MethodType.methodType(ByteBuffer.class, int.class, int.class, boolean.class);
    try {
      return MethodHandles.privateLookupIn(Column.class, MethodHandles.lookup())
          .findVirtual(Column.class, "lend", type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Column.lend", e);
    }
  }
}
