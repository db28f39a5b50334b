package dev.bustle.command;

import java.io.PrintWriter;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** One line on standard error, shown where the launcher has found a terminal there. */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final long REDRAW_NANOSECONDS = 100_000_000;
  private static final String CLEAR_LINE = "\r\033[K";

  private final boolean shown = Boolean.getBoolean("bustle.progress");
  private final PrintWriter err;
  private final DoubleSupplier fraction;
  private final Supplier<String> caption;
  private long nextDraw = System.nanoTime();

  ProgressBar(PrintWriter err, DoubleSupplier fraction, Supplier<String> caption) {
    this.err = err;
    this.fraction = fraction;
    this.caption = caption;
  }

  void update() {
    if (shown && System.nanoTime() - nextDraw >= 0) {
      nextDraw = System.nanoTime() + REDRAW_NANOSECONDS;
      int done = (int) (WIDTH * fraction.getAsDouble());
      err.print(CLEAR_LINE + "[" + "#".repeat(done) + "-".repeat(WIDTH - done) + "] ");
      err.print(caption.get());
      err.flush();
    }
  }

  @Override
  public void close() {
    if (shown) {
      err.print(CLEAR_LINE);
      err.flush();
    }
  }
}
