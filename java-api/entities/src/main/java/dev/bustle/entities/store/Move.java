package dev.bustle.entities.store;

/** How a row goes from one archetype to another, and its gap is filled. */
final class Move {
  final Archetype source;
  final Archetype target;
  final RowCopier.Adaptive copier;

  /** The structural version that its last use left. */
  long madeAt = -1;

  Move(Archetype source, Archetype target) {
    this.source = source;
    this.target = target;
    copier = new RowCopier.Adaptive(Step.moving(source, target));
  }
}
