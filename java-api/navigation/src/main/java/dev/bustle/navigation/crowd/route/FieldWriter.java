package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.route.Corners.node;

import dev.bustle.navigation.mesh.IntList;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.function.IntFunction;

/** Writes some or all triangles of a {@link CornerTree}, and the nodes they lead to, as a field. */
final class FieldWriter {
  private final CornerTree tree;
  private final Corners corners;
  private final IntList triangles;

  /** The new number of each node, or 0 for one that is left out. Empty if all are kept. */
  private final int[] numbers;

  FieldWriter(CornerTree tree, IntList triangles) {
    this.tree = tree;
    this.triangles = triangles;
    corners = tree.corners;
    numbers = new int[triangles.size() < tree.members().size() ? corners.end() : 0];
  }

  /** Returns the words of a {@link Field}, in zeroed room of the length that it asks for. */
  IntBuffer write(boolean withSurcharges, IntFunction<IntBuffer> room) {
    int count = numbers.length == 0 ? corners.end() : renumber();
    BitSet pages = new BitSet();
    for (int i = 0; i < triangles.size(); i++) {
      pages.set(triangles.get(i) >> PAGE_SHIFT);
    }
    int emptyPage = pages.length() + 1;
    int first = Field.PAGE_TABLE + emptyPage + (1 + pages.cardinality()) * Field.PAGE_WORDS;
    int surcharges = first + count * NODE_WORDS;
    IntBuffer words = room.apply(surcharges + (withSurcharges ? count : 0) + 1);
    words.put(Field.LAST_PAGE, pages.length()).put(Field.NODES, first);
    words.put(Field.NODE_COUNT, count).put(Field.HAS_SURCHARGES, withSurcharges ? 1 : 0);
    for (int page = 0, last = emptyPage; page < emptyPage; page++) {
      last += pages.get(page) ? Field.PAGE_WORDS : 0;
      words.put(Field.PAGE_TABLE + page, pages.get(page) ? last : emptyPage);
    }
    for (int i = 0; i < triangles.size(); i++) {
      int t = triangles.get(i);
      int page = Field.PAGE_TABLE + words.get(Field.PAGE_TABLE + (t >> PAGE_SHIFT));
      int entry = page + 2 * (t & (PAGE_TRIANGLES - 1));
      words.put(entry, renumbered(tree.leftEnd(t))).put(entry + 1, renumbered(tree.rightEnd(t)));
    }
    for (int node = 1; node < corners.end(); node++) {
      int number = numbers.length == 0 ? node : numbers[node];
      if (number > 0) {
        int place = first + number * NODE_WORDS;
        words.put(place + NODE_X, Float.floatToRawIntBits(corners.x(node)));
        words.put(place + NODE_Z, Float.floatToRawIntBits(corners.z(node)));
        words.put(place + NODE_PARENT, renumbered(corners.link(node)));
        if (withSurcharges) {
          words.put(surcharges + number, Float.floatToRawIntBits(corners.surcharge(node)));
        }
      }
    }
    return words;
  }

  /** Keeps the order of the nodes, and returns one more than the last number. */
  private int renumber() {
    for (int i = 0; i < triangles.size(); i++) {
      keepRoute(tree.leftEnd(triangles.get(i)));
      keepRoute(tree.rightEnd(triangles.get(i)));
    }
    int count = 1;
    for (int node = 1; node < numbers.length; node++) {
      numbers[node] = numbers[node] == 0 ? 0 : count++;
    }
    return count;
  }

  private void keepRoute(int first) {
    for (int link = first; link > 0 && numbers[node(link)] == 0; link = corners.link(node(link))) {
      numbers[node(link)] = 1;
    }
  }

  private int renumbered(int link) {
    return numbers.length == 0 || link <= 0
        ? link
        : link + ((numbers[node(link)] - node(link)) << LINK_NODE_SHIFT);
  }
}
