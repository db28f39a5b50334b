package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Isa;
import dev.bustle.bindings.SandFrame;
import dev.bustle.bindings.Words;
import org.jspecify.annotations.Nullable;

/** Runs a grid's kernels, natively or as their twins. Each thread has its own, for the scratch. */
public final class Kernels {
  private static final ThreadLocal<Kernels> OF_THREAD = ThreadLocal.withInitial(Kernels::new);

  public final Words scratch = new Words(SAND_SCRATCH_BYTES / Integer.BYTES);
  private @Nullable Moves moves;
  private @Nullable Lockstep lockstep;

  public static Kernels ofThread() {
    return OF_THREAD.get();
  }

  /** Runs a {@code SAND_*_KERNEL} on an instruction set, or its twin for none. */
  public void run(
      @Nullable Isa isa,
      int kernel,
      Cells cells,
      Words output,
      int left,
      int right,
      int top,
      int bottom) {
    if (isa != null) {
      cells.frame.run(isa, kernel, output, left, right, top, bottom);
      return;
    }
    if (moves == null || lockstep == null) {
      moves = new Moves();
      lockstep = new Lockstep();
    }
    switch (kernel) {
      case SAND_FALL_KERNEL -> Fall.run(cells, left, right, top, bottom);
      case SAND_LOCKSTEP_KERNEL -> lockstep.run(cells, left, right, top, bottom);
      case SAND_MOVE_KERNEL -> moves.run(cells, left, right, top, bottom);
      case SAND_LATTICE_KERNEL -> new Lattice(cells).run(left, right, top, bottom);
      case SAND_SURVEY_KERNEL ->
          Survey.run(cells, SandFrame.bytesOf(output), left, right, top, bottom);
      case SAND_COLOUR_KERNEL, SAND_GLOW_KERNEL ->
          Colours.run(
              cells,
              SandFrame.bytesOf(output),
              kernel == SAND_GLOW_KERNEL,
              left,
              right,
              top,
              bottom);
      default -> throw new IllegalArgumentException("There is no sand kernel " + kernel + ".");
    }
  }
}
