package dev.bustle.ai.flock;

import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The twin of {@code cell_sort.cpp}. It copies every bird to the heap, where Java reads fastest,
 * and leaves it to the scan to see only the first of a crowded cell.
 */
final class CellSort {
  // A copy is a position, whose third axis is 0 in a flat flock, and a velocity.
  static final int COPY_VELOCITY = 3;
  static final int COPY_WORDS = 6;

  // By place in the sorted order.
  int[] order = {};
  float[] copies = {};
  int[] starts = {};
  int[] spots = {};
  int[] cells = {};
  int[] ids = {};
  float[] thirdAxis = {};

  int[] firstPlace = {};
  private int[] keys = {};
  private int[] ranks = {};

  /** There are never more birds than cells. */
  void makeRoom(int room) {
    if (keys.length < room) {
      order = new int[room];
      copies = new float[room * COPY_WORDS];
      starts = new int[room];
      Arrays.setAll(starts, place -> place * COPY_WORDS);
      spots = new int[room];
      cells = new int[room];
      ids = new int[room];
      thirdAxis = new float[room];
      firstPlace = new int[room + 1];
      ranks = new int[room];
      keys = new int[room];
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
    for (int cell = 0, places = 0; cell <= p.cells; cell++) {
      int held = firstPlace[cell];
      firstPlace[cell] = places;
      places += held;
    }
    for (int bird = 0; bird < count; bird++) {
      order[firstPlace[keys[bird]] + ranks[bird]] = bird;
    }
    copy(p, birds, count);
    for (int place = 0; place < count; place++) {
      int at = place * COPY_WORDS;
      spots[place] = Sieve.spot(copies[at], copies[at + 1], copies[at + 2], p.cellsPerMetre);
    }
  }

  private void copy(Parameters p, Words birds, int count) {
    FloatBuffer records = birds.floats();
    IntBuffer ints = birds.ints();
    for (int place = 0; place < count; place++) {
      int record = order[place] * BIRD_WORDS;
      int at = place * COPY_WORDS;
      float c = records.get(record + BIRD_POSITION + 2);
      copies[at] = records.get(record + BIRD_POSITION);
      copies[at + 1] = records.get(record + BIRD_POSITION + 1);
      copies[at + 2] = p.flat ? 0 : c;
      copies[at + COPY_VELOCITY] = records.get(record + BIRD_VELOCITY);
      copies[at + COPY_VELOCITY + 1] = records.get(record + BIRD_VELOCITY + 1);
      copies[at + COPY_VELOCITY + 2] = records.get(record + BIRD_VELOCITY + 2);
      thirdAxis[place] = c;
      ids[place] = ints.get(record + BIRD_ID);
      cells[place] = keys[order[place]];
    }
  }
}
