package dev.bustle.entities.store;

import dev.bustle.entities.store.Step.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies an entity's values as it takes a row, leaves one, or both. */
abstract class RowCopier {
  /** The last row of the left one's archetype fills the gap. Rows that no step names are unused. */
  abstract void copy(Block left, int leftRow, Block taken, int takenRow, Block last, int lastRow);

  /**
   * Starts as a loop over the steps. One that is used often is replaced by straight-line code,
   * which is faster but takes a while to make.
   */
  static final class Adaptive extends RowCopier {
    private static final int USES_TO_COMPILE = 2000;

    private final List<Step> steps;
    private @Nullable RowCopier compiled;
    private int uses;

    Adaptive(List<Step> steps) {
      this.steps = steps;
    }

    @Override
    void copy(Block left, int leftRow, Block taken, int takenRow, Block last, int lastRow) {
      if (compiled != null) {
        compiled.copy(left, leftRow, taken, takenRow, last, lastRow);
      } else {
        interpret(left, leftRow, taken, takenRow, last, lastRow);
      }
    }

    @Nullable RowCopier compiled() {
      return compiled;
    }

    private void interpret(
        Block left, int leftRow, Block taken, int takenRow, Block last, int lastRow) {
      for (Step step : steps) {
        int column = step.column();
        if (step.target() == Row.LAST) {
          last.references(column)[lastRow] = null;
        } else if (step.source() == null) {
          Columns.set(taken.columns[column], takenRow, step.initial());
        } else if (step.source() == Row.LEFT) {
          Columns.copy(left.columns[step.sourceColumn()], leftRow, taken.columns[column], takenRow);
        } else {
          Columns.copy(last.columns[column], lastRow, left.columns[column], leftRow);
        }
      }
      if (++uses == USES_TO_COMPILE) {
        compiled = RowCopierWriter.compile(steps);
      }
    }
  }
}
