package dev.bustle.ai.flock;

import static dev.bustle.ai.flock.CellSort.COPY_VELOCITY;
import static dev.bustle.ai.flock.CellSort.COPY_WORDS;
import static dev.bustle.bindings.Core.*;

/** The twin of {@code neighbours.h}. The birds of a cell share one list of candidates. */
final class Neighbours {
  private static final int MOST_CANDIDATES = 27 * FLOCK_SEEN_PER_CELL;

  // The sums, by a bird's place in its batch.
  final Triples crowding;
  final Triples offset;
  final Triples velocity;

  private final Parameters p;
  private final CellSort sorted;
  private final Sieve sieve;
  private final int[] near = new int[MOST_CANDIDATES];
  private final float separation;
  private final float cohesion;
  private final float alignment;
  private int listedKey = -1;

  Neighbours(Parameters p, CellSort sorted, int batch) {
    this.p = p;
    this.sorted = sorted;
    sieve = new Sieve(MOST_CANDIDATES);
    crowding = new Triples(batch);
    offset = new Triples(batch);
    velocity = new Triples(batch);
    separation = p.separationRadius * p.separationRadius;
    cohesion = p.cohesionRadius * p.cohesionRadius;
    alignment = p.alignmentRadius * p.alignmentRadius;
  }

  /** Works out the sums for a batch of places. */
  void of(int first, int count) {
    for (int bird = 0; bird < count; bird++) {
      int place = first + bird;
      if (sorted.cells[place] != listedKey) {
        scanRows(sorted.cells[place]);
      }
      int own = place * COPY_WORDS;
      avoid(bird, own, follow(bird, own, sieve.sift(sorted.spots[place])));
    }
  }

  private void scanRows(int key) {
    listedKey = key;
    sieve.clear();
    int layers = p.flat ? 0 : 1;
    for (int layer = -layers; layer <= layers; layer++) {
      for (int row = -1; row <= 1; row++) {
        int from = (key - 1 + row * p.rowStride + layer * p.layerStride) & (p.cells - 1);
        run(from, Math.min(from + 3, p.cells));
        if (from + 3 > p.cells) {
          run(0, from + 3 - p.cells);
        }
      }
    }
  }

  private void run(int fromCell, int toCell) {
    int[] first = sorted.firstPlace;
    if (first[toCell] - first[fromCell] <= FLOCK_SEEN_PER_CELL) {
      sieve.add(sorted.spots, sorted.starts, first[fromCell], first[toCell]);
      return;
    }
    for (int cell = fromCell; cell < toCell; cell++) {
      int end = Math.min(first[cell + 1], first[cell] + FLOCK_SEEN_PER_CELL);
      sieve.add(sorted.spots, sorted.starts, first[cell], end);
    }
  }

  /** Sums for cohesion and alignment, and lists those within separation. */
  private int follow(int bird, int own, int words) {
    float[] seen = sorted.copies;
    float a = seen[own];
    float b = seen[own + 1];
    float c = seen[own + 2];
    // Squared distances have the order of their bits, which are compared without a branch.
    int close = Float.floatToRawIntBits(separation);
    float offsetA = 0;
    float offsetB = 0;
    float offsetC = 0;
    float velocityA = 0;
    float velocityB = 0;
    float velocityC = 0;
    int count = 0;
    for (int word = 0; word != words; word++) {
      for (long left = sieve.passed(word); left != 0; left &= left - 1) {
        int at = sieve.first(word, left);
        float da = seen[at] - a;
        float db = seen[at + 1] - b;
        float dc = seen[at + 2] - c;
        float distance2 = da * da + db * db + dc * dc;
        if (distance2 > Parameters.TINY) {
          near[count] = at;
          count += (Float.floatToRawIntBits(distance2) - close) >>> 31;
          if (distance2 < cohesion) {
            offsetA += da;
            offsetB += db;
            offsetC += dc;
          }
          if (distance2 < alignment) {
            velocityC += seen[at + COPY_VELOCITY + 2];
            velocityB += seen[at + COPY_VELOCITY + 1];
            velocityA += seen[at + COPY_VELOCITY];
          }
        }
      }
    }
    offset.set(bird, offsetA, offsetB, offsetC);
    velocity.set(bird, velocityA, velocityB, p.flat ? 0 : velocityC);
    return count;
  }

  private void avoid(int bird, int own, int found) {
    float[] seen = sorted.copies;
    float a = seen[own];
    float b = seen[own + 1];
    float c = seen[own + 2];
    float crowdingA = 0;
    float crowdingB = 0;
    float crowdingC = 0;
    for (int k = 0; k != found; k++) {
      int at = near[k];
      float da = seen[at] - a;
      float db = seen[at + 1] - b;
      float dc = seen[at + 2] - c;
      float push = separation / (da * da + db * db + dc * dc) - 1;
      crowdingA += da * push;
      crowdingB += db * push;
      crowdingC += dc * push;
    }
    crowding.set(bird, crowdingA, crowdingB, crowdingC);
  }
}
