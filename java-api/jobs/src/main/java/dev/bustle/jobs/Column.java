package dev.bustle.jobs;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * A named run of primitives of fixed length, which starts as zeros. The collector frees it.
 *
 * <p>A job may use a column that it declared, or that it allocated itself. Other code may use it
 * while no job owns it. Checked mode enforces both; indices are always checked.
 */
public abstract sealed class Column implements Resource
    permits ByteColumn,
        DoubleColumn,
        FloatColumn,
        IntColumn,
        LongColumn,
        NativeByteColumn,
        NativeFloatColumn,
        NativeIntColumn {
  /** The longest array, and the most bytes in a direct buffer, that every JVM allows. */
  static final int MAX_SIZE = Integer.MAX_VALUE - 8;

  private final ResourceToken token;
  private final int length;

  /** The job that allocated this column, and so cannot have declared it. */
  private final @Nullable Job allocator = Frame.currentJob();

  Column(String name, int length, int maxLength) {
    token = new ResourceToken(name);
    if (length < 0 || length > maxLength) {
      throw new IllegalArgumentException(
          "Column \"%s\" cannot have a length of %s. Ask for 0 to %s."
              .formatted(name, length, maxLength));
    }
    this.length = length;
  }

  /** Returns the name that messages use. */
  public final String name() {
    return token.name();
  }

  /** Returns the number of elements. */
  public final int length() {
    return length;
  }

  @Override
  public final ResourceToken token() {
    return token;
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName() + " \"" + name() + "\" of " + length;
  }

  static ByteBuffer allocateNative(int bytes) {
    return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
  }

  final void beforeGet(int index) {
    if (Checks.ON) {
      beforeRead(index, 1);
    }
  }

  final void beforeSet(int index) {
    if (Checks.ON) {
      beforeWrite(index, 1);
    }
  }

  final void beforeRead(int index, int count) {
    checkRange(index, count);
    if (Checks.ON) {
      Touches.checkRead(token, allocator);
    }
  }

  final void beforeWrite(int index, int count) {
    checkRange(index, count);
    if (Checks.ON) {
      Touches.checkWrite(token, allocator, index, count);
    }
  }

  /** Called by {@link dev.bustle.jobs.internal.NativeMemory}, which has the contract. */
  final ByteBuffer lend(int index, int count, boolean write) {
    checkRange(index, count);
    ByteBuffer bytes = sliceNative(index, count);
    if (write) {
      Touches.checkWrite(token, allocator, index, count);
    } else {
      Touches.checkRead(token, allocator);
    }
    return (write ? bytes : bytes.asReadOnlyBuffer()).order(ByteOrder.nativeOrder());
  }

  ByteBuffer sliceNative(int index, int count) {
    throw new IllegalArgumentException(this + " is on the heap. Copy it, or use a native column.");
  }

  private void checkRange(int index, int count) {
    if (index < 0 || count < 0 || count > length - index) {
      throw outOfRange(index, count);
    }
  }

  final IndexOutOfBoundsException outOfRange(int index, int count) {
    String asked = count == 1 ? "index " + index : count + " elements from index " + index;
    return new IndexOutOfBoundsException(
        "Column \"" + name() + "\" has a length of " + length + ", and so no " + asked + ".");
  }

  /** Checks that an array has {@code count} elements from {@code offset}. */
  final void checkArray(int arrayLength, int offset, int count) {
    if (offset < 0 || count > arrayLength - offset) {
      throw new IndexOutOfBoundsException(
          "A copy of %s elements of column \"%s\" does not fit an array of %s from offset %s."
              .formatted(count, name(), arrayLength, offset));
    }
  }

  final void checkBuffer(Buffer buffer, int count) {
    if (count > buffer.remaining()) {
      throw new IndexOutOfBoundsException(
          "A copy of %s elements of column \"%s\" does not fit a buffer with %s remaining."
              .formatted(count, name(), buffer.remaining()));
    }
  }

  /** Refuses to fill the whole column from a source that has more, which would be cut short. */
  final void checkWholeSource(int sourceLength) {
    if (sourceLength > length) {
      throw new IndexOutOfBoundsException(
          "Column \"%s\" has a length of %s, and the source has %s elements. Pass a count to copy a part."
              .formatted(name(), length, sourceLength));
    }
  }
}
