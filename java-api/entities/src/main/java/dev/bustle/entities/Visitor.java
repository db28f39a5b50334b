package dev.bustle.entities;

import dev.bustle.entities.store.Block;
import org.jspecify.annotations.Nullable;

/** What a query does to each chunk. */
interface Visitor {
  /** Visits a range of rows, which count only where {@code included} is null or true. */
  void visit(Batch batch, Block block, int from, int to, boolean @Nullable [] included);

  /** One that must be given every row of a chunk at once. */
  interface OfWholeChunks extends Visitor {}
}
