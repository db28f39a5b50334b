package dev.bustle.sand.engine;

import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;

/**
 * Runs a tick's passes somewhere else, on its own copy of the planes. The host copies them back
 * only when it must read or edit them, or level liquids. Nothing sleeps, and scripts do not run.
 * Calls come one at a time, but from any thread.
 */
public interface Device {
  /** Throws if it cannot run a program. It is asked before the grid changes. */
  default void admit(Program program) {}

  /**
   * Comes first, and again when the program or the planes in use change. An upload of all follows.
   */
  void prepare(Cells cells);

  /**
   * Takes the codes, flags and data of a rectangle from the host. Marks among them mean nothing.
   */
  void upload(Cells cells, int x, int y, int width, int height);

  /**
   * Runs the tick {@link Cells#tick()} up to levelling, as {@link Passes} does with every chunk
   * awake: it clears the marks, copies the start, then runs the fall, lockstep, moves and lattice.
   * It may skip those that the cast does not need.
   */
  void runPasses(Cells cells, Cast cast);

  /** Gives the host every cell's code, flags with their marks, and data. */
  void download(Cells cells);
}
