package dev.bustle.mazes.carve;

import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.graph.Graph;
import java.util.BitSet;
import java.util.List;

/** A graph with its passages and its start: all that there is to a maze. */
public record Carving(Graph graph, Routes routes, int start) {
  public static Carving carve(JobSystem jobs, Graph graph, MazeSettings settings) {
    Passages passages = new Passages(graph.nodes());
    Regions[] regions = new Regions[graph.layers()];
    jobs.job("maze carving")
        .scheduleParallel(
            graph.layers(),
            1,
            (layer, unused) -> {
              Dice dice = new Dice(settings.seed(), layer);
              new LayerCarver(graph, layer, passages, dice).carve(settings.algorithm());
              regions[layer] = new Regions(graph, layer, passages, settings.difficulty(), dice);
            })
        .complete();
    Dice dice = new Dice(settings.seed(), graph.layers());
    BitSet landings = new Stairs(graph, passages, List.of(regions), dice).build();
    int goal = farthest(graph, graph.layers() - 1, passages.routesTo(0), landings);
    Routes routes = passages.routesTo(goal);
    return new Carving(graph, routes, farthest(graph, 0, routes, landings));
  }

  public boolean leadsUp(int node) {
    return routes.isOpen(node, graph.up(node));
  }

  public boolean leadsDown(int node) {
    return routes.isOpen(node, graph.down(node));
  }

  /** Lists where a node's passages lead: clockwise in its layer, then down, then up. */
  public int exits(int node, int[] exits) {
    int count = 0;
    for (int slot = 0; slot < graph.degree(node); slot++) {
      if (routes.isOpen(node, graph.neighbour(node, slot))) {
        exits[count++] = graph.neighbour(node, slot);
      }
    }
    if (leadsDown(node)) {
      exits[count++] = graph.down(node);
    }
    if (leadsUp(node)) {
      exits[count++] = graph.up(node);
    }
    return count;
  }

  private static int farthest(Graph graph, int layer, Routes routes, BitSet avoided) {
    int best = graph.first(layer);
    int most = 0;
    for (int node = graph.first(layer); node < graph.end(layer); node++) {
      if (routes.distance(node) > most && !avoided.get(node)) {
        most = routes.distance(node);
        best = node;
      }
    }
    return best;
  }
}
