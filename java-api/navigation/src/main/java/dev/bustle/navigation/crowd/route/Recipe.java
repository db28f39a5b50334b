package dev.bustle.navigation.crowd.route;

import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import dev.bustle.navigation.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * With a destination, all that decides a search.
 *
 * @param starts the triangles that a small party starts from, or none to cover the whole region
 * @param tolls metres added for crossing a portal, which goes by the lower of its half-edges
 * @param hurried whether many searches wait, so that a slightly longer route will do
 */
record Recipe(List<Integer> starts, Map<Integer, Float> tolls, boolean hurried) {
  /** From this many members on, one search of the whole region is cheaper than their corridors. */
  static final int SMALL_PARTY = 12;

  boolean coversRegion() {
    return starts.isEmpty();
  }

  void write(Tape tape) {
    tape.putInt(starts.size());
    starts.forEach(tape::putInt);
    tape.putInt(tolls.size());
    new TreeMap<>(tolls).forEach((edge, toll) -> tape.putInt(edge).putFloat(toll));
    tape.putBoolean(hurried);
  }

  static Recipe read(TapeReader tape, TriangleMesh mesh) {
    List<Integer> starts = new ArrayList<>();
    for (int left = tape.below(SMALL_PARTY, "the number of starts"); left > 0; left--) {
      starts.add(tape.below(mesh.triangleCount(), "a start"));
    }
    Map<Integer, Float> tolls = new TreeMap<>();
    for (int left = tape.count("the number of tolls"); left > 0; left--) {
      tolls.put(tape.below(3 * mesh.triangleCount(), "a portal"), tape.length("a toll"));
    }
    return new Recipe(starts, tolls, tape.bool());
  }
}
