package dev.bustle.mazes;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import dev.bustle.mazes.mesh.MeshArrays;
import dev.bustle.support.Heap;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * The floors, walls, wells and lights of one layer, as triangles that are anticlockwise from
 * outside. They make one closed surface. Polygons share no vertices, so edges are hard.
 *
 * <p>A job fills the mesh. Once its {@link #handle()} is completed the mesh never changes, and any
 * thread may read it. Before that, reading throws {@link dev.bustle.jobs.JobSafetyException},
 * except in a job that depends on the handle and reads the mesh.
 */
public final class MazeMesh implements Resource {
  /** The most nodes in a layer that is meshed, or in a maze that is saved as OBJ. */
  public static final int MAX_NODES = 100_000;

  private static final int LEAST_BYTES_OF_NODE = 1_500;
  private static final int CELLS_PER_BATCH = 64;
  private static final List<MazeSurface> SURFACES = List.of(MazeSurface.values());

  private final ResourceToken token;
  private final MeshArrays arrays;
  private final JobHandle handle;

  private MazeMesh(JobSystem jobs, Maze maze, int layer, JobHandle dependency) {
    requireWithinLimit("Layer " + layer, maze.nodesIn(layer));
    Heap.require(maze.nodesIn(layer), LEAST_BYTES_OF_NODE, "nodes of a mesh");
    token = Resource.of("mesh of layer " + layer);
    arrays = new MeshArrays(maze.carving, layer);
    handle =
        jobs.job("maze mesh")
            .after(dependency)
            .writes(token)
            .scheduleParallel(maze.nodesIn(layer), CELLS_PER_BATCH, arrays::fill);
  }

  /**
   * Starts to mesh a layer, and returns at once.
   *
   * @throws MazeException if the layer has more than {@link #MAX_NODES}
   */
  public static MazeMesh schedule(JobSystem jobs, Maze maze, int layer, JobHandle dependency) {
    return new MazeMesh(jobs, maze, layer, dependency);
  }

  /** Meshes a layer, and waits for it. */
  public static MazeMesh build(JobSystem jobs, Maze maze, int layer) {
    MazeMesh mesh = schedule(jobs, maze, layer, JobHandle.NONE);
    mesh.handle.complete();
    return mesh;
  }

  /** Returns the handle of the job that fills the mesh. */
  public JobHandle handle() {
    return handle;
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  /** Returns the number of vertices, which is known before the job has run. */
  public int vertexCount() {
    return arrays.nodes.length;
  }

  /** Returns the number of triangles, which is known before the job has run. */
  public int triangleCount() {
    return arrays.triangles.length / 3;
  }

  /** Returns a read-only heap buffer with x, y and z of each vertex. */
  public FloatBuffer positions() {
    return FloatBuffer.wrap(filled().positions).asReadOnlyBuffer();
  }

  /** Returns a read-only heap buffer with x, y and z of each vertex's unit normal. */
  public FloatBuffer normals() {
    return FloatBuffer.wrap(filled().normals).asReadOnlyBuffer();
  }

  /** Returns a read-only heap buffer with the three vertices of each triangle. */
  public IntBuffer triangles() {
    return IntBuffer.wrap(filled().triangles).asReadOnlyBuffer();
  }

  /** Returns the node whose cell a vertex is part of. */
  public int node(int vertex) {
    return filled().nodes[Objects.checkIndex(vertex, vertexCount())];
  }

  /** Returns what a vertex is part of. */
  public MazeSurface surface(int vertex) {
    return SURFACES.get(filled().surfaces[Objects.checkIndex(vertex, vertexCount())]);
  }

  static void requireWithinLimit(String subject, int nodes) {
    if (nodes > MAX_NODES) {
      throw new MazeException(
          String.format(
              Locale.ROOT,
              "%s has %,d nodes, and the limit for a mesh is %,d. Lower the size or the layers.",
              subject,
              nodes,
              MAX_NODES));
    }
  }

  private MeshArrays filled() {
    token.checkRead();
    return arrays;
  }
}
