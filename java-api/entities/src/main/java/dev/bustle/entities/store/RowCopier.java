package dev.bustle.entities.store;

import org.jspecify.annotations.Nullable;

/** Fills one row of a layout from a row of other columns, and from defaults. */
abstract class RowCopier {
  abstract void copy(Object[] from, int fromRow, Object[] to, int toRow);

  /**
   * Starts as a loop over the columns. One that is used often is replaced by straight-line code,
   * which is faster but takes a while to make.
   */
  static final class Adaptive extends RowCopier {
    private static final int USES_TO_COMPILE = 2000;

    private final Layout target;
    private final int[] sources;
    private @Nullable RowCopier compiled;
    private int uses;

    /** Takes, for each column of the target, the source's column, or -1 for the default. */
    Adaptive(Layout target, int[] sources) {
      this.target = target;
      this.sources = sources;
    }

    @Override
    void copy(Object[] from, int fromRow, Object[] to, int toRow) {
      if (compiled != null) {
        compiled.copy(from, fromRow, to, toRow);
      } else {
        interpret(from, fromRow, to, toRow);
      }
    }

    private void interpret(Object[] from, int fromRow, Object[] to, int toRow) {
      for (int column = 0; column < sources.length; column++) {
        if (sources[column] < 0) {
          Columns.set(to[column], toRow, target.initial[column]);
        } else {
          Columns.copy(from[sources[column]], fromRow, to[column], toRow);
        }
      }
      if (++uses == USES_TO_COMPILE) {
        compiled = RowCopierWriter.compile(target, sources);
      }
    }
  }
}
