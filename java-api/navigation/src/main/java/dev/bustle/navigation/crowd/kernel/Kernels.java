package dev.bustle.navigation.crowd.kernel;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.kernel.Frame.*;

import dev.bustle.bindings.CrowdFrame;
import dev.bustle.bindings.Isa;
import dev.bustle.bindings.Words;
import org.jspecify.annotations.Nullable;

/** Runs a crowd's kernels, natively or as their twins. Each thread has its own, for the scratch. */
public final class Kernels {
  private static final ThreadLocal<Kernels> OF_THREAD = ThreadLocal.withInitial(Kernels::new);

  private final Words nativeScratch = new Words(CrowdFrame.SCRATCH_WORDS);
  private final Scratch scratch = new Scratch();
  private final CellSort cellSort = new CellSort();
  private final Waypoints waypoints = new Waypoints();
  private final Neighbours neighbours = new Neighbours();
  private final Contact contact = new Contact();
  private final Walls walls = new Walls();

  public static Kernels ofThread() {
    return OF_THREAD.get();
  }

  /** Runs a {@code CROWD_*} kernel on an instruction set, or its twin for none. */
  public int run(@Nullable Isa isa, int kernel, Frame f, int from, int to) {
    if (isa != null) {
      return f.source.run(isa, kernel, nativeScratch, from, to);
    }
    int noted = 0;
    switch (kernel) {
      case CROWD_CELL_KEYS -> CellSort.cellKeys(f, from, to);
      case CROWD_CELL_SORT -> CellSort.cellSort(f, from, to);
      case CROWD_REORDER -> cellSort.reorder(f, from, to);
      case CROWD_WAYPOINTS -> noted = waypoints.run(f, from, to);
      case CROWD_NEIGHBOURS -> neighbours.run(f, scratch, from, to);
      case CROWD_AVOIDANCE -> Avoidance.run(f, scratch, from, to);
      case CROWD_CONTACT_PUSH -> contact.push(f, scratch, from, to);
      case CROWD_WALLS -> walls.run(f, scratch, from, to);
      case CROWD_CONTACT_LIMIT -> contact.limit(f, scratch, from, to);
      case CROWD_MOVEMENT -> noted = Movement.run(f, scratch, from, to);
      default -> throw new IllegalArgumentException("There is no crowd kernel " + kernel + ".");
    }
    return noted;
  }
}
