package dev.bustle.mazes.mesh;

import dev.bustle.mazes.MazeSurface;
import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;

/** The vertices and triangles of one layer. Cells have their own ranges, so jobs share the work. */
public final class MeshArrays {
  public final float[] positions;
  public final float[] normals;
  public final int[] triangles;
  public final int[] nodes;
  public final byte[] surfaces;

  private final Carving maze;
  private final int firstNode;
  private final int[] firstVertices;
  private final int[] firstIndices;

  public MeshArrays(Carving maze, int layer) {
    this.maze = maze;
    firstNode = maze.graph().first(layer);
    int cells = maze.graph().size(layer);
    firstVertices = new int[cells + 1];
    firstIndices = new int[cells + 1];
    for (int cell = 0; cell < cells; cell++) {
      int slices = maze.graph().degree(firstNode + cell);
      int quadrilaterals = CellShape.quadrilaterals(maze, firstNode + cell);
      firstVertices[cell + 1] = firstVertices[cell] + 3 * slices + 4 * quadrilaterals;
      firstIndices[cell + 1] = firstIndices[cell] + 3 * slices + 6 * quadrilaterals;
    }
    int vertices = firstVertices[cells];
    positions = new float[3 * vertices];
    normals = new float[3 * vertices];
    nodes = new int[vertices];
    surfaces = new byte[vertices];
    triangles = new int[firstIndices[cells]];
  }

  public void fill(int fromCell, int toCell) {
    for (int cell = fromCell; cell < toCell; cell++) {
      CellShape.emit(maze, firstNode + cell, new CellWriter(cell));
    }
  }

  private final class CellWriter implements CellShape.Sink {
    private final int node;
    private int vertex;
    private int index;

    CellWriter(int cell) {
      node = firstNode + cell;
      vertex = firstVertices[cell];
      index = firstIndices[cell];
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The number never leaves the process.
    public void polygon(MazeSurface surface, MazeVector normal, MazeVector[] points) {
      for (int corner = 2; corner < points.length; corner++) {
        triangles[index++] = vertex;
        triangles[index++] = vertex + corner - 1;
        triangles[index++] = vertex + corner;
      }
      for (MazeVector point : points) {
        put(positions, point);
        put(normals, normal);
        nodes[vertex] = node;
        surfaces[vertex++] = (byte) surface.ordinal();
      }
    }

    private void put(float[] column, MazeVector value) {
      column[3 * vertex] = (float) value.x();
      column[3 * vertex + 1] = (float) value.y();
      column[3 * vertex + 2] = (float) value.z();
    }
  }
}
