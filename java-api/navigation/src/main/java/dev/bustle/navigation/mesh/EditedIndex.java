package dev.bustle.navigation.mesh;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;

/**
 * The index of an edited mesh: the level's own for the triangles that never changed, and a loose
 * quadtree for the rest. Answers depend on the boxes alone, never on the order of the edits.
 */
final class EditedIndex implements BoxIndex {
  private static final int UNCHANGED = 0;
  private static final int NOWHERE = -1;
  private static final int ROOT = 1;

  /** A node is four children, then its first item plus one. */
  private static final int NODE_WORDS = 5;

  private static final int FIRST_ITEM = 4;
  private static final double SMALLEST_HALF = 1;

  private final TriangleMesh base;
  private final double rootHalf;
  private int[] nodes;
  private int nodeCount;
  private int[] nodeOf;
  private int[] nextItem;
  private float[] boxes;

  EditedIndex(TriangleMesh base) {
    this.base = base;
    rootHalf = Math.max(Math.max(base.maxX(), -base.minX()), Math.max(base.maxZ(), -base.minZ()));
    nodeCount = ROOT + 1;
    nodes = new int[64 * NODE_WORDS];
    nodeOf = new int[base.triangleCount()];
    nextItem = new int[nodeOf.length];
    boxes = new float[4 * nodeOf.length];
  }

  EditedIndex(EditedIndex original) {
    base = original.base;
    rootHalf = original.rootHalf;
    nodeCount = original.nodeCount;
    nodes = original.nodes.clone();
    nodeOf = original.nodeOf.clone();
    nextItem = original.nextItem.clone();
    boxes = original.boxes.clone();
  }

  void remove(int t) {
    if (t >= nodeOf.length) {
      nodeOf = Arrays.copyOf(nodeOf, t + t / 4 + 64);
      nextItem = Arrays.copyOf(nextItem, nodeOf.length);
      boxes = Arrays.copyOf(boxes, 4 * nodeOf.length);
    }
    if (nodeOf[t] >= ROOT) {
      int head = nodeOf[t] * NODE_WORDS + FIRST_ITEM;
      int before = nodes[head] - 1;
      if (before == t) {
        nodes[head] = nextItem[t] + 1;
      } else {
        while (nextItem[before] != t) {
          before = nextItem[before];
        }
        nextItem[before] = nextItem[t];
      }
    }
    nodeOf[t] = NOWHERE;
  }

  /** Adds a triangle that was removed, under the smallest cell that is as large as its box. */
  void add(int t, float[] box) {
    System.arraycopy(box, 0, boxes, 4 * t, 4);
    double size = Math.max(box[2] - (double) box[0], box[3] - (double) box[1]);
    double x = (box[0] + (double) box[2]) / 2;
    double z = (box[1] + (double) box[3]) / 2;
    int node = ROOT;
    for (double half = rootHalf / 2; half >= Math.max(size / 2, SMALLEST_HALF); half /= 2) {
      int slot = node * NODE_WORDS + (x < 0 ? 0 : 1) + (z < 0 ? 0 : 2);
      x -= x < 0 ? -half : half;
      z -= z < 0 ? -half : half;
      if (nodes[slot] == 0) {
        if ((nodeCount + 1) * NODE_WORDS > nodes.length) {
          nodes = Arrays.copyOf(nodes, 2 * nodes.length);
        }
        nodes[slot] = nodeCount++;
      }
      node = nodes[slot];
    }
    nodeOf[t] = node;
    nextItem[t] = nodes[node * NODE_WORDS + FIRST_ITEM] - 1;
    nodes[node * NODE_WORDS + FIRST_ITEM] = t + 1;
  }

  @Override
  public void forEachIn(double minX, double minZ, double maxX, double maxZ, IntConsumer action) {
    IntList found = new IntList();
    base.index.forEachIn(
        minX,
        minZ,
        maxX,
        maxZ,
        t -> {
          if (nodeOf[t] == UNCHANGED) {
            found.add(t);
          }
        });
    collect(ROOT, 0, 0, rootHalf, new Box(minX, minZ, maxX, maxZ), found);
    int[] sorted = found.toArray();
    Arrays.sort(sorted);
    for (int t : sorted) {
      action.accept(t);
    }
  }

  private void collect(int node, double x, double z, double half, Box box, IntList found) {
    double reach = 2 * half + base.tolerance();
    if (node == 0 || !box.meets(x - reach, z - reach, x + reach, z + reach)) {
      return;
    }
    for (int t = nodes[node * NODE_WORDS + FIRST_ITEM] - 1; t >= 0; t = nextItem[t]) {
      if (box.meets(boxes[4 * t], boxes[4 * t + 1], boxes[4 * t + 2], boxes[4 * t + 3])) {
        found.add(t);
      }
    }
    for (int k = 0; k < 4; k++) {
      double childX = x + ((k & 1) == 0 ? -half : half) / 2;
      double childZ = z + ((k & 2) == 0 ? -half : half) / 2;
      collect(nodes[node * NODE_WORDS + k], childX, childZ, half / 2, box, found);
    }
  }

  /** Looks in squares that double, and sorts what each adds. */
  @Override
  public void forEachOutwards(double x, double z, DoubleSupplier squaredBound, IntConsumer action) {
    double farthest = Math.abs(x) + Math.abs(z) + 2 * rootHalf;
    double done = -1;
    for (double reach = 1; done < Math.min(farthest * farthest, squaredBound.getAsDouble()); ) {
      IntList near = new IntList();
      forEachIn(x - reach, z - reach, x + reach, z + reach, near::add);
      long[] keys = new long[near.size()];
      int count = 0;
      for (int i = 0; i < keys.length; i++) {
        double square = squareToBox(near.get(i), x, z);
        if (square > done && square <= reach * reach) {
          keys[count++] = LongIntMap.pair(Float.floatToIntBits((float) square), near.get(i));
        }
      }
      Arrays.sort(keys, 0, count);
      for (int i = 0; i < count; i++) {
        if (squareToBox((int) keys[i], x, z) <= squaredBound.getAsDouble()) {
          action.accept((int) keys[i]);
        }
      }
      done = reach * reach;
      reach *= 2;
    }
  }

  private double squareToBox(int t, double x, double z) {
    boolean unchanged = nodeOf[t] == UNCHANGED;
    float[] box = unchanged ? base.box(t) : boxes;
    int at = unchanged ? 0 : 4 * t;
    return Plane.square(
        Plane.clamp(x, box[at], box[at + 2]) - x, Plane.clamp(z, box[at + 1], box[at + 3]) - z);
  }
}
