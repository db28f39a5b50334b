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
  private @Nullable Twins twins;

  /** The twins that have scratch of their own. */
  private record Twins(Lockstep lockstep, Moves moves, Lattice lattice) {}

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
    if (twins == null) {
      twins = new Twins(new Lockstep(), new Moves(), new Lattice());
    }
    switch (kernel) {
      case SAND_FALL_KERNEL -> Fall.run(cells, left, right, top, bottom);
      case SAND_LOCKSTEP_KERNEL -> twins.lockstep.run(cells, left, right, top, bottom);
      case SAND_MOVE_KERNEL -> twins.moves.run(cells, left, right, top, bottom);
      case SAND_LATTICE_KERNEL -> twins.lattice.run(cells, left, right, top, bottom);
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
