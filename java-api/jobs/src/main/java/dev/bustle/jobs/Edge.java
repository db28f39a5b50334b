package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** A link in the list of what waits for a job. A job with one dependency is its own link. */
abstract class Edge {
  /** Once a job is unblocked, this links it into its {@link ReadyQueue} instead. */
  @Nullable Edge nextEdge;

  /** Tells the waiting side that a dependency has finished. Returns it, if that was its last. */
  abstract @Nullable Job satisfy(Job dependency);
}
