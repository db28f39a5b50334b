package dev.bustle.entities.store;

/** How a row is copied from one archetype to another. */
final class Move {
  final Archetype target;

  /** For each column of the target, the source's column, or -1 for a new one. */
  final int[] sources;

  Move(Archetype source, Archetype target) {
    this.target = target;
    sources = new int[target.layout.initial.length];
    int[] first = target.layout.first;
    for (int slot = 0; slot < target.types.length; slot++) {
      int from = source.slotOf(target.types[slot]);
      for (int column = first[slot]; column < first[slot + 1]; column++) {
        sources[column] = from < 0 ? -1 : source.layout.first[from] + column - first[slot];
      }
    }
  }

  void copy(Block from, int fromRow, Block to, int toRow) {
    for (int column = 0; column < sources.length; column++) {
      if (sources[column] < 0) {
        Columns.set(to.columns[column], toRow, target.layout.initial[column]);
      } else {
        Columns.copy(from.columns[sources[column]], fromRow, to.columns[column], toRow);
      }
    }
  }
}
