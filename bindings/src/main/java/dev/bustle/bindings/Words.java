package dev.bustle.bindings;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Zeroed 32-bit words that Java and the kernels share, aligned to a cache line. The collector owns
 * them, so they are valid for as long as this object is reachable.
 */
public final class Words {
  /** The most that one direct buffer holds, less room to align it. */
  public static final int MAX_LENGTH = (Integer.MAX_VALUE - 128) / Integer.BYTES;

  private static final int MIN_LENGTH = 4;
  private static final int CACHE_LINE = 64;

  private final ByteBuffer bytes;
  private final IntBuffer ints;
  private final FloatBuffer floats;
  private volatile long address;

  /** Allocates at least one record, so that a clamped index always has somewhere to point. */
  public Words(long length) {
    if (length < 0 || length > MAX_LENGTH) {
      throw new IllegalArgumentException(
          "A table of " + length + " words is outside the limit of 0 to " + MAX_LENGTH + ".");
    }
    int size = Math.max(MIN_LENGTH, (int) length) * Integer.BYTES;
    bytes =
        ByteBuffer.allocateDirect(size + 2 * CACHE_LINE - 1)
            .alignedSlice(CACHE_LINE)
            .slice(0, size)
            .order(ByteOrder.nativeOrder());
    ints = bytes.asIntBuffer();
    floats = bytes.asFloatBuffer();
  }

  public int length() {
    return ints.capacity();
  }

  /** Returns the words as integers. The view is shared: use only its absolute methods. */
  public IntBuffer ints() {
    return ints;
  }

  /** Returns the words as floats. The view is shared: use only its absolute methods. */
  public FloatBuffer floats() {
    return floats;
  }

  ByteBuffer bytes() {
    return bytes;
  }

  /** Needs the native library, so the Java twins never ask. */
  long address() {
    long known = address;
    if (known == 0) {
      known = Core.bustle_address(bytes);
      address = known;
    }
    return known;
  }
}
