package dev.bustle.navigation.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import org.locationtech.jts.shape.fractal.HilbertCode;

/**
 * A packed R-tree over boxes that are already in the order of a Hilbert curve. Unlike a grid, its
 * size is linear however unevenly large the items are. Immutable.
 */
final class BoxTree implements BoxIndex {
  private static final int FAN_OUT = 6;
  private static final int CURVE_LEVEL = 15;

  /** The items' boxes first and the root's last, each as minX, minZ, maxX, maxZ. */
  private final float[][] levels;

  BoxTree(float[] boxes) {
    List<float[]> built = new ArrayList<>(List.of(boxes));
    float[] below = boxes;
    do {
      int count = below.length / 4;
      float[] above = emptyBoxes(Math.max(1, (count + FAN_OUT - 1) / FAN_OUT));
      for (int i = 0; i < count; i++) {
        include(above, i / FAN_OUT, below[4 * i], below[4 * i + 1]);
        include(above, i / FAN_OUT, below[4 * i + 2], below[4 * i + 3]);
      }
      built.add(above);
      below = above;
    } while (below.length > 4);
    levels = built.toArray(new float[0][]);
  }

  /** Returns the items sorted along a Hilbert curve; ties go by their place in the argument. */
  static int[] alongCurve(int[] items, IntToDoubleFunction x, IntToDoubleFunction z) {
    double reach = 1;
    for (int item : items) {
      reach = Math.max(reach, Math.abs(x.applyAsDouble(item)));
      reach = Math.max(reach, Math.abs(z.applyAsDouble(item)));
    }
    double scale = HilbertCode.maxOrdinate(CURVE_LEVEL) / (2 * reach);
    long[] keys = new long[items.length];
    for (int i = 0; i < items.length; i++) {
      int column = (int) ((x.applyAsDouble(items[i]) + reach) * scale);
      int row = (int) ((z.applyAsDouble(items[i]) + reach) * scale);
      keys[i] = LongIntMap.pair(HilbertCode.encode(CURVE_LEVEL, column, row), i);
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToInt(key -> items[(int) key]).toArray();
  }

  static float[] emptyBoxes(int count) {
    float[] boxes = new float[4 * count];
    for (int i = 0; i < boxes.length; i++) {
      boxes[i] = i % 4 < 2 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
    }
    return boxes;
  }

  static void include(float[] boxes, int box, float x, float z) {
    int at = 4 * box;
    boxes[at] = Math.min(boxes[at], x);
    boxes[at + 1] = Math.min(boxes[at + 1], z);
    boxes[at + 2] = Math.max(boxes[at + 2], x);
    boxes[at + 3] = Math.max(boxes[at + 3], z);
  }

  @Override
  public void forEachIn(double minX, double minZ, double maxX, double maxZ, IntConsumer action) {
    visit(levels.length - 1, 0, minX, minZ, maxX, maxZ, action);
  }

  private void visit(
      int level, int node, double minX, double minZ, double maxX, double maxZ, IntConsumer action) {
    float[] boxes = levels[level - 1];
    int end = Math.min(boxes.length / 4, (node + 1) * FAN_OUT);
    for (int i = node * FAN_OUT; i < end; i++) {
      if (boxes[4 * i] <= maxX
          && boxes[4 * i + 1] <= maxZ
          && boxes[4 * i + 2] >= minX
          && boxes[4 * i + 3] >= minZ) {
        if (level == 1) {
          action.accept(i);
        } else {
          visit(level - 1, i, minX, minZ, maxX, maxZ, action);
        }
      }
    }
  }

  @Override
  public void forEachOutwards(double x, double z, DoubleSupplier squaredBound, IntConsumer action) {
    PriorityQueue<Node> open = new PriorityQueue<>();
    open.add(new Node(0, levels.length - 1, 0));
    while (!open.isEmpty()) {
      Node node = open.remove();
      if (node.square > squaredBound.getAsDouble()) {
        return;
      }
      if (node.level == 0) {
        action.accept(node.index);
        continue;
      }
      float[] boxes = levels[node.level - 1];
      int end = Math.min(boxes.length / 4, (node.index + 1) * FAN_OUT);
      for (int i = node.index * FAN_OUT; i < end; i++) {
        double dx = Plane.clamp(x, boxes[4 * i], boxes[4 * i + 2]) - x;
        double dz = Plane.clamp(z, boxes[4 * i + 1], boxes[4 * i + 3]) - z;
        open.add(new Node(Plane.square(dx, dz), node.level - 1, i));
      }
    }
  }

  private record Node(double square, int level, int index) implements Comparable<Node> {
    @Override
    public int compareTo(Node other) {
      if (square != other.square) {
        return Double.compare(square, other.square);
      }
      return level != other.level ? level - other.level : index - other.index;
    }
  }
}
