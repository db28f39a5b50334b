package dev.bustle.studies;

import java.util.PrimitiveIterator;
import java.util.function.Consumer;

/** Where the runs of a {@link Sweep} are done. */
public interface Runner {
  /** Returns a runner with 1 to 1,024 threads in this JVM, each doing one run at a time. */
  static Runner local(int workers) {
    return new LocalRunner(workers);
  }

  /**
   * Does the runs of some numbers, in any order, and returns when all have ended.
   *
   * @param numbers for one thread at a time
   * @param ended takes each outcome as soon as there is one, on any thread; what it throws ends the
   *     sweep
   */
  void run(Runs runs, PrimitiveIterator.OfInt numbers, Consumer<Runs.Outcome> ended)
      throws InterruptedException;
}
