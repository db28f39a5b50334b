package dev.bustle.entities.store;

/** How a row is copied from one archetype to another. */
final class Move {
  final Archetype target;
  private final RowCopier.Adaptive copier;

  Move(Archetype source, Archetype target) {
    this.target = target;
    int[] sources = new int[target.layout.initial.length];
    int[] first = target.layout.first;
    for (int slot = 0; slot < target.types.length; slot++) {
      int from = source.slotOf(target.types[slot]);
      for (int column = first[slot]; column < first[slot + 1]; column++) {
        sources[column] = from < 0 ? -1 : source.layout.first[from] + column - first[slot];
      }
    }
    copier = new RowCopier.Adaptive(target.layout, sources);
  }

  void copy(Block from, int fromRow, Block to, int toRow) {
    copier.copy(from.columns, fromRow, to.columns, toRow);
  }
}
