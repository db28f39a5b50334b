package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** What one batch has added to one container, held aside until the whole job has run. */
abstract class Stage {
  /** These three are set by {@link Frame#addStage}. */
  @Nullable Container container;

  int batchStart;
  @Nullable Stage nextOfBatch;

  /** Hands it all to the container. One thread does this for all batches, in their order. */
  abstract void merge();
}
