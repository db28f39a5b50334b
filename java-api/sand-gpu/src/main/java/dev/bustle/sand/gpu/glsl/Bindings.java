package dev.bustle.sand.gpu.glsl;

import static dev.bustle.bindings.Core.*;

import java.util.stream.IntStream;

/** Where the shaders find their buffers. */
public final class Bindings {
  public static final int TABLES = 0;
  public static final int START = 1;
  public static final int ACTIONS = 2;

  /** The first of the planes that {@link #moving} lists. */
  public static final int PLANES = 3;

  private Bindings() {}

  /** Lists those of the planes in use that move with a cell: codes, flags and its properties. */
  public static int[] moving(int planesInUse) {
    return IntStream.range(0, SAND_CHUNKS)
        .filter(table -> table != SAND_START && (planesInUse >> table & 1) != 0)
        .toArray();
  }
}
