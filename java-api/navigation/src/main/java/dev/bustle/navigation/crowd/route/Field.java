package dev.bustle.navigation.crowd.route;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.navigation.crowd.state.TapeReader.require;

/**
 * The words of one route's field: a header, then the page table, pages and nodes of {@code
 * crowd_layout.h}. Where ground, links or tolls cost more than their length, each node's surcharge
 * follows. One spare word ends it, since kernels load four at a time.
 */
final class Field {
  // The header. NODES is a place counted from its start.
  static final int LAST_PAGE = 0;
  static final int NODES = 1;
  static final int NODE_COUNT = 2;
  static final int HAS_SURCHARGES = 3;
  static final int PAGE_TABLE = 4;

  static final int PAGE_WORDS = 2 * PAGE_TRIANGLES;

  private static final float FARTHEST = 1e6f;

  private Field() {}

  /** Checks that no walk through the words can leave them or go round in a circle. */
  static void check(int[] words) {
    require(words.length > PAGE_TABLE, "a field's length");
    long firstPage = words[LAST_PAGE] + 1L;
    int nodes = words[NODES];
    int count = words[NODE_COUNT];
    long pages = nodes - PAGE_TABLE - firstPage;
    require(firstPage > 0 && pages > 0 && pages % PAGE_WORDS == 0, "a field's header");
    require(count > 0 && words[HAS_SURCHARGES] >>> 1 == 0, "a field's header");
    require(
        words.length == nodes + (long) count * (NODE_WORDS + words[HAS_SURCHARGES]) + 1,
        "a field's length");
    for (int page = 0; page < firstPage; page++) {
      long place = words[PAGE_TABLE + page] - firstPage;
      require(place >= 0 && place < pages && place % PAGE_WORDS == 0, "a field's page");
    }
    int[] roots = rootsOfNodes(words, nodes, count);
    for (int entry = PAGE_TABLE + (int) firstPage; entry < nodes; entry += 2) {
      int left = words[entry] >> LINK_NODE_SHIFT;
      int right = words[entry + 1] >> LINK_NODE_SHIFT;
      boolean unreached = words[entry] == 0 && words[entry + 1] == 0;
      boolean inRange = Math.min(left, right) > 0 && Math.max(left, right) < count;
      require(unreached || (inRange && roots[left] == roots[right]), "a field's portal");
    }
    for (int place = nodes + count * NODE_WORDS; place < words.length; place++) {
      float surcharge = Float.intBitsToFloat(words[place]);
      require(surcharge >= 0 && Float.isFinite(surcharge), "a field's surcharge");
    }
  }

  private static int[] rootsOfNodes(int[] words, int nodes, int count) {
    int[] roots = new int[count];
    for (int node = 0; node < count; node++) {
      int place = nodes + node * NODE_WORDS;
      int link = words[place + NODE_PARENT];
      int parent = link >> LINK_NODE_SHIFT;
      require(link == 0 || (link < 0 ? node > 0 : parent > 0 && parent < node), "a field's tree");
      require(
          Math.abs(Float.intBitsToFloat(words[place + NODE_X])) < FARTHEST
              && Math.abs(Float.intBitsToFloat(words[place + NODE_Z])) < FARTHEST,
          "a field's corner");
      roots[node] = link > 0 ? roots[parent] : node;
    }
    return roots;
  }
}
