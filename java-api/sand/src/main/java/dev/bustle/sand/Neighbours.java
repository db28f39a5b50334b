package dev.bustle.sand;

import dev.bustle.bindings.Core;

/** The cells that {@link Value#count} looks at. They do not turn. */
public enum Neighbours {
  /** Those that share a side. */
  FOUR(4, Core.SAND_COUNT),
  /** Those that share a side or a corner. */
  EIGHT(8, Core.SAND_COUNT),
  /** Those that share a side, as they were when the tick began. */
  FOUR_AT_START(4, Core.SAND_COUNT_WAS),
  /** Those that share a side or a corner, as they were when the tick began. */
  EIGHT_AT_START(8, Core.SAND_COUNT_WAS);

  final int count;
  final int op;

  Neighbours(int count, int op) {
    this.count = count;
    this.op = op;
  }
}
