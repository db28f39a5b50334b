package dev.bustle.mazes.graph;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import java.util.stream.IntStream;

/** Builds the graph that some settings describe. */
public final class Layers {
  private final Tiling tiling;
  private final int count;
  private final int innermostSize;

  private Layers(Tiling tiling, int count, int innermostSize) {
    this.tiling = tiling;
    this.count = count;
    this.innermostSize = innermostSize;
  }

  public static Layers of(MazeSettings settings) {
    MazeShape shape = settings.shape();
    Tiling tiling =
        shape == MazeShape.SPHERE ? new SphereTiling() : new SolidTiling(Solid.of(shape));
    return new Layers(tiling, settings.layers(), settings.size());
  }

  public long nodes() {
    return IntStream.range(0, count).mapToLong(layer -> tiling.nodes(size(layer))).sum();
  }

  public Graph build(JobSystem jobs) {
    Graph graph = new Graph();
    graph.resize(Math.toIntExact(nodes()));
    for (int layer = 0; layer < count; layer++) {
      graph.addLayer((int) tiling.nodes(size(layer)));
    }
    JobHandle filled =
        jobs.job("maze layers")
            .scheduleParallel(count, 1, (layer, unused) -> tiling.fill(graph, layer, size(layer)));
    jobs.job("maze links")
        .after(filled)
        .scheduleParallel(count - 1, 1, (layer, unused) -> tiling.linkDown(graph, layer))
        .complete();
    return graph;
  }

  private int size(int layer) {
    return innermostSize + (count - 1 - layer) * tiling.growth();
  }
}
