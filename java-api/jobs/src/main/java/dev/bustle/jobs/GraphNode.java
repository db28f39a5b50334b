package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a recording keeps of a scheduled job. It holds names only, so it keeps no data alive. */
final class GraphNode {
  final long scheduledAt = System.nanoTime();
  final long id;
  final String name;
  final boolean isJoin;
  final boolean isParallel;
  final long[] dependencies;
  final List<String> reads;
  final List<String> writes;

  GraphNode(Job job, @Nullable Use uses, Job[] dependencies) {
    id = job.order;
    name = job.name;
    isJoin = job instanceof Join;
    isParallel = job instanceof ParallelJob;
    this.dependencies = new long[dependencies.length];
    for (int i = 0; i < dependencies.length; i++) {
      this.dependencies[i] = dependencies[i].order;
    }
    reads = names(uses, true);
    writes = names(uses, false);
  }

  private static List<String> names(@Nullable Use uses, boolean read) {
    List<String> names = new ArrayList<>(0);
    for (Use use = uses; use != null; use = use.next()) {
      if ((use.access() == Access.READ) == read) {
        names.add(use.resource().name());
      }
    }
    Collections.reverse(names);
    return names;
  }
}
