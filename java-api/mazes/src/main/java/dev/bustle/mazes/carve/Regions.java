package dev.bustle.mazes.carve;

import dev.bustle.mazes.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** One carved layer, cut into parts of like size that no passage of the layer joins. */
final class Regions {
  private static final int FEWEST_NODES = 4;

  /** A passage that was closed to part two regions. */
  record Cut(int node, int other) {}

  private final int first;
  private final int[] labels;
  private final List<Cut> cuts = new ArrayList<>();

  Regions(Graph graph, int layer, Passages passages, double difficulty, Dice dice) {
    first = graph.first(layer);
    int size = graph.size(layer);
    labels = new int[size];
    int wanted = 1 + (int) Math.ceil(difficulty * (1 + StrictMath.sqrt(size) / 4));
    if (wanted > 1) {
      cut(passages, Math.max(FEWEST_NODES, size / (wanted + 1)), dice.below(size));
    }
  }

  int count() {
    return cuts.size() + 1;
  }

  int label(int node) {
    return labels[node - first];
  }

  List<Cut> cuts() {
    return cuts;
  }

  /** Cuts off each branch, from the leaves inwards, as soon as it has enough nodes. */
  private void cut(Passages passages, int enough, int root) {
    int[] parents = new int[labels.length];
    int[] order = passages.peel(first, first + labels.length, root, parents);
    int[] descendants = new int[labels.length];
    int uncut = labels.length;
    for (int node : order) {
      int branch = descendants[node] + 1;
      if (branch >= enough && uncut - branch >= enough) {
        uncut -= branch;
        cuts.add(new Cut(first + node, first + parents[node]));
        passages.close(first + node, first + parents[node]);
        labels[node] = cuts.size();
      } else {
        descendants[parents[node]] += branch;
      }
    }
    for (int i = order.length - 1; i >= 0; i--) {
      if (labels[order[i]] == 0) {
        labels[order[i]] = labels[parents[order[i]]];
      }
    }
  }
}
