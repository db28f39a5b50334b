package dev.bustle.bindings;

import java.lang.ref.Reference;

/**
 * The checked way to run a flock's native kernels, on tables laid out as in {@code flock_layout.h}.
 *
 * @param count how many birds there are
 * @param cells how many cells the grid has
 */
public record FlockKernels(
    Isa isa, Words parameters, Words birds, Words scratch, int count, int cells) {
  public FlockKernels {
    require(count >= 0, "the count is negative");
    require(
        cells >= Core.FLOCK_MIN_CELLS && Integer.bitCount(cells) == 1,
        "the cells are too few, or not a power of two");
    require(parameters.length() >= Core.FLOCK_PARAMETERS, "the parameters are too short");
    require(birds.length() >= (long) count * Core.BIRD_WORDS, "the birds are too short");
    require(scratch.length() >= scratchWords(count, cells), "the scratch is too short");
  }

  public static long scratchWords(int count, int cells) {
    return (long) count * Core.FLOCK_SCRATCH_PER_BIRD + (cells + 1L) * Core.FLOCK_SCRATCH_PER_CELL;
  }

  /** Runs a {@code FLOCK_*} kernel over a range. Many threads may do so at once. */
  public void run(int kernel, int from, int to) {
    require(from >= 0 && from <= to && to <= count, "the range is outside the flock");
    try {
      int result =
          Core.bustle_flock_run(
              isa.number,
              kernel,
              parameters.address(),
              birds.address(),
              scratch.address(),
              count,
              cells,
              from,
              to);
      require(result == 0, "the kernel is unknown, or this processor cannot run it");
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("A flock kernel was refused: " + fault + ".");
    }
  }
}
