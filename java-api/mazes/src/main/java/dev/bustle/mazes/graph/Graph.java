package dev.bustle.mazes.graph;

import dev.bustle.mazes.MazeVector;
import java.util.Arrays;

/**
 * Every node, layer by layer from the outside, as columns. It is filled once and then only read.
 */
public final class Graph {
  public static final int NONE = -1;
  public static final int MAX_NEIGHBOURS = 8;

  private int[] layerStarts = {0};
  private float[] positions = new float[0];
  private float[] normals = new float[0];
  private int[] neighbours = new int[0];
  private byte[] degrees = new byte[0];
  private int[] ups = new int[0];
  private int[] downs = new int[0];

  /** Makes room for exactly this many nodes, keeping those that fit. */
  public void resize(int nodes) {
    int before = ups.length;
    positions = Arrays.copyOf(positions, 3 * nodes);
    normals = Arrays.copyOf(normals, 3 * nodes);
    neighbours = Arrays.copyOf(neighbours, MAX_NEIGHBOURS * nodes);
    degrees = Arrays.copyOf(degrees, nodes);
    ups = Arrays.copyOf(ups, nodes);
    downs = Arrays.copyOf(downs, nodes);
    Arrays.fill(ups, Math.min(before, nodes), nodes, NONE);
    Arrays.fill(downs, Math.min(before, nodes), nodes, NONE);
  }

  /** Declares the next layer inwards. */
  public void addLayer(int nodes) {
    int end = layerStarts[layers()] + nodes;
    layerStarts = Arrays.copyOf(layerStarts, layerStarts.length + 1);
    layerStarts[layers()] = end;
  }

  public void place(int node, MazeVector position, MazeVector normal) {
    write(positions, node, position);
    write(normals, node, normal);
  }

  /** Neighbours are added clockwise, seen from outside. */
  public void addNeighbour(int node, int neighbour) {
    neighbours[MAX_NEIGHBOURS * node + degrees[node]] = neighbour;
    degrees[node]++;
  }

  public void setUp(int node, int above) {
    ups[node] = above;
  }

  public void setDown(int node, int below) {
    downs[node] = below;
  }

  public int nodes() {
    return ups.length;
  }

  public int layers() {
    return layerStarts.length - 1;
  }

  public int first(int layer) {
    return layerStarts[layer];
  }

  public int end(int layer) {
    return layerStarts[layer + 1];
  }

  public int size(int layer) {
    return end(layer) - first(layer);
  }

  public int layer(int node) {
    int found = Arrays.binarySearch(layerStarts, node);
    return found >= 0 ? found : -found - 2;
  }

  public MazeVector position(int node) {
    return read(positions, node);
  }

  public MazeVector normal(int node) {
    return read(normals, node);
  }

  public int degree(int node) {
    return degrees[node];
  }

  public int neighbour(int node, int slot) {
    return neighbours[MAX_NEIGHBOURS * node + slot];
  }

  /** Returns where a node lists a neighbour, or NONE. */
  public int slot(int node, int neighbour) {
    for (int slot = 0; slot < degrees[node]; slot++) {
      if (neighbour(node, slot) == neighbour) {
        return slot;
      }
    }
    return NONE;
  }

  public boolean isLinked(int node, int other) {
    return slot(node, other) != NONE || ups[node] == other || downs[node] == other;
  }

  public int up(int node) {
    return ups[node];
  }

  public int down(int node) {
    return downs[node];
  }

  private static MazeVector read(float[] column, int node) {
    return new MazeVector(column[3 * node], column[3 * node + 1], column[3 * node + 2]);
  }

  private static void write(float[] column, int node, MazeVector value) {
    // Adding zero turns -0 into 0, which is how a tool that rewrites a save may spell it.
    column[3 * node] = (float) value.x() + 0f;
    column[3 * node + 1] = (float) value.y() + 0f;
    column[3 * node + 2] = (float) value.z() + 0f;
  }
}
