package dev.bustle.entities;

import dev.bustle.entities.store.Block;
import org.jspecify.annotations.Nullable;

/** What a query does to each chunk. */
interface Visitor {
  /** Visits a chunk, whose rows count only where {@code included} is null or true. */
  void visit(Batch batch, Block block, boolean @Nullable [] included);
}
