package dev.bustle.ai.flock;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The twin of {@code cell_sort.cpp}. Its scratch is on the heap, where Java reads fastest. */
final class CellSort {
  float[] seen = {};
  int[] keys = {};
  int[] order = {};
  int[] firstSeen = {};
  private int[] ranks = {};
  private int[] firstPlace = {};

  /** There are never more birds than cells. */
  void makeRoom(int cells) {
    if (keys.length < cells) {
      seen = new float[cells * BIRD_WORDS];
      ranks = new int[cells];
      order = new int[cells];
      firstPlace = new int[cells + 1];
      firstSeen = new int[cells + 1];
      keys = new int[cells];
    }
  }

  void keys(Parameters p, Words birds, int from, int to) {
    FloatBuffer records = birds.floats();
    for (int bird = from; bird < to; bird++) {
      int at = bird * BIRD_WORDS + BIRD_POSITION;
      keys[bird] = p.cellKey(records.get(at), records.get(at + 1), records.get(at + 2));
    }
  }

  void sort(Parameters p, Words birds, int count) {
    Arrays.fill(firstPlace, 0, p.cells + 1, 0);
    for (int bird = 0; bird < count; bird++) {
      ranks[bird] = firstPlace[keys[bird]]++;
    }
    int places = 0;
    int copies = 0;
    for (int cell = 0; cell <= p.cells; cell++) {
      int held = firstPlace[cell];
      firstPlace[cell] = places;
      firstSeen[cell] = copies;
      places += held;
      copies += Math.min(held, FLOCK_SEEN_PER_CELL);
    }
    FloatBuffer records = birds.floats();
    for (int bird = 0; bird < count; bird++) {
      int cell = keys[bird];
      int rank = ranks[bird];
      order[firstPlace[cell] + rank] = bird;
      if (rank < FLOCK_SEEN_PER_CELL) {
        int copy = (firstSeen[cell] + rank) * BIRD_WORDS;
        for (int word = 0; word < BIRD_WORDS; word++) {
          seen[copy + word] = records.get(bird * BIRD_WORDS + word);
        }
      }
    }
  }
}
