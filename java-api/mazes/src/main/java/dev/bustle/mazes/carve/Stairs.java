package dev.bustle.mazes.carve;

import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.graph.Graph;
import java.util.BitSet;
import java.util.List;

/** Joins the regions of all layers into one tree, by ways up and down wherever it can. */
final class Stairs {
  private static final int TRIES_PER_REGION = 16;

  private final Graph graph;
  private final Passages passages;
  private final List<Regions> layers;
  private final Dice dice;
  private final int[] firstRegions;
  private final DisjointSets joined;
  private final BitSet landings = new BitSet();

  Stairs(Graph graph, Passages passages, List<Regions> layers, Dice dice) {
    this.graph = graph;
    this.passages = passages;
    this.layers = layers;
    this.dice = dice;
    firstRegions = new int[layers.size() + 1];
    for (int layer = 0; layer < layers.size(); layer++) {
      firstRegions[layer + 1] = firstRegions[layer] + layers.get(layer).count();
    }
    joined = new DisjointSets(firstRegions[layers.size()]);
  }

  /** Returns the nodes at either end of a way up or down. */
  BitSet build() {
    openOneFromEachLayer();
    openAtRandom();
    for (Regions regions : layers) {
      // A region that no stair could reach, as along a solid's edges, gets its passage back.
      regions.cuts().forEach(cut -> openUnlessJoined(cut.node(), cut.other()));
    }
    return landings;
  }

  /** Each lies far round from the one before, so that no layer is crossed in a few steps. */
  private void openOneFromEachLayer() {
    MazeVector before = new MazeVector(0, 0, 0);
    for (int layer = graph.layers() - 1; layer > 0; layer--) {
      int best = anyFoot(layer);
      for (int i = 1; i < TRIES_PER_REGION; i++) {
        int foot = anyFoot(layer);
        if (graph.position(foot).dot(before) < graph.position(best).dot(before)) {
          best = foot;
        }
      }
      openStair(best);
      before = graph.position(best);
    }
  }

  private void openAtRandom() {
    long[] feet = new long[TRIES_PER_REGION * firstRegions[graph.layers() - 1]];
    for (int layer = 1, i = 0; layer < graph.layers(); layer++) {
      while (i < TRIES_PER_REGION * firstRegions[layer]) {
        feet[i++] = anyFoot(layer);
      }
    }
    dice.shuffle(feet, feet.length);
    for (long candidate : feet) {
      int foot = (int) candidate;
      if (!landings.get(foot) && !landings.get(graph.up(foot))) {
        openStair(foot);
      }
    }
  }

  private int anyFoot(int layer) {
    while (true) {
      int node = graph.first(layer) + dice.below(graph.size(layer));
      if (graph.up(node) != Graph.NONE) {
        return node;
      }
    }
  }

  private void openStair(int foot) {
    if (openUnlessJoined(foot, graph.up(foot))) {
      landings.set(foot);
      landings.set(graph.up(foot));
    }
  }

  private boolean openUnlessJoined(int a, int b) {
    boolean apart = joined.join(region(a), region(b));
    if (apart) {
      passages.open(a, b);
    }
    return apart;
  }

  private int region(int node) {
    int layer = graph.layer(node);
    return firstRegions[layer] + layers.get(layer).label(node);
  }
}
