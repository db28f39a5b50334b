package dev.bustle.ai.flock;

import static dev.bustle.bindings.Core.*;

/**
 * The twin of {@code neighbours.h}. The birds of a cell share one list of candidates, over which
 * HotSpot vectorises the distances. Those in reach are then picked out without a branch.
 */
final class Neighbours {
  // Where each sum's three floats are among a bird's.
  static final int CROWDING = 0;
  static final int OFFSET = 3;
  static final int VELOCITY = 6;
  static final int SUMS = 9;

  private static final int MOST_CANDIDATES = 27 * FLOCK_SEEN_PER_CELL;

  /** Squared distances are compared as bits, which have the same order. */
  private static final int TINY = Float.floatToRawIntBits(Parameters.TINY);

  private final Parameters p;
  private final float[] seen;
  private final int[] firstSeen;
  private final int separation;
  private final int cohesion;
  private final int alignment;

  // By candidate.
  private final float[] as = new float[MOST_CANDIDATES];
  private final float[] bs = new float[MOST_CANDIDATES];
  private final float[] cs = new float[MOST_CANDIDATES];
  private final float[] distances2 = new float[MOST_CANDIDATES];
  private final int[] records = new int[MOST_CANDIDATES];

  private final int[] near = new int[MOST_CANDIDATES];
  private int candidates;
  private int listedKey = -1;

  Neighbours(Parameters p, CellSort sorted) {
    this.p = p;
    seen = sorted.seen;
    firstSeen = sorted.firstSeen;
    separation = Float.floatToRawIntBits(p.separationRadius * p.separationRadius);
    cohesion = Float.floatToRawIntBits(p.cohesionRadius * p.cohesionRadius);
    alignment = Float.floatToRawIntBits(p.alignmentRadius * p.alignmentRadius);
  }

  void of(float a, float b, float c, int key, float[] sums, int at) {
    if (key != listedKey) {
      scanRows(key);
    }
    float depth = p.flat ? 0 : c;
    measure(a, b, depth);
    int crowding = follow(a, b, depth, pickInReach(), sums, at);
    avoid(a, b, depth, crowding, sums, at + CROWDING);
  }

  private void scanRows(int key) {
    listedKey = key;
    candidates = 0;
    int layers = p.flat ? 0 : 1;
    for (int layer = -layers; layer <= layers; layer++) {
      for (int row = -1; row <= 1; row++) {
        int from = (key - 1 + row * p.rowStride + layer * p.layerStride) & (p.cells - 1);
        scan(from, Math.min(from + 3, p.cells));
        if (from + 3 > p.cells) {
          scan(0, from + 3 - p.cells);
        }
      }
    }
  }

  private void scan(int fromCell, int toCell) {
    int count = candidates;
    int end = firstSeen[toCell] * BIRD_WORDS;
    // Written so that HotSpot does not unroll a loop of a dozen rounds.
    for (int at = firstSeen[fromCell] * BIRD_WORDS; at != end; at += BIRD_WORDS) {
      as[count] = seen[at + BIRD_POSITION];
      bs[count] = seen[at + BIRD_POSITION + 1];
      cs[count] = p.flat ? 0 : seen[at + BIRD_POSITION + 2];
      records[count++] = at;
    }
    candidates = count;
  }

  private void measure(float a, float b, float c) {
    for (int i = 0; i < candidates; i++) {
      float da = as[i] - a;
      float db = bs[i] - b;
      float dc = cs[i] - c;
      distances2[i] = da * da + db * db + dc * dc;
    }
  }

  private int pickInReach() {
    int reach = Math.max(separation, Math.max(cohesion, alignment));
    int found = 0;
    for (int i = 0; i < candidates; i++) {
      int distance2 = Float.floatToRawIntBits(distances2[i]);
      near[found] = i;
      found += ((distance2 - reach) & (TINY - distance2)) >>> 31;
    }
    return found;
  }

  /** Sums for cohesion and alignment, and shortens the list to those within separation. */
  private int follow(float a, float b, float c, int found, float[] sums, int at) {
    float offsetA = 0;
    float offsetB = 0;
    float offsetC = 0;
    float velocityA = 0;
    float velocityB = 0;
    float velocityC = 0;
    int crowding = 0;
    for (int k = 0; k < found; k++) {
      int i = near[k];
      int distance2 = Float.floatToRawIntBits(distances2[i]);
      near[crowding] = i;
      crowding += (distance2 - separation) >>> 31;
      if (distance2 < cohesion) {
        offsetA += as[i] - a;
        offsetB += bs[i] - b;
        offsetC += cs[i] - c;
      }
      if (distance2 < alignment) {
        int velocity = records[i] + BIRD_VELOCITY;
        velocityA += seen[velocity];
        velocityB += seen[velocity + 1];
        velocityC += seen[velocity + 2];
      }
    }
    put(sums, at + OFFSET, offsetA, offsetB, offsetC);
    put(sums, at + VELOCITY, velocityA, velocityB, velocityC);
    return crowding;
  }

  private void avoid(float a, float b, float c, int found, float[] sums, int at) {
    float radius2 = Float.intBitsToFloat(separation);
    float crowdingA = 0;
    float crowdingB = 0;
    float crowdingC = 0;
    for (int k = 0; k != found; k++) {
      int i = near[k];
      float push = radius2 / distances2[i] - 1;
      crowdingA += (as[i] - a) * push;
      crowdingB += (bs[i] - b) * push;
      crowdingC += (cs[i] - c) * push;
    }
    put(sums, at, crowdingA, crowdingB, crowdingC);
  }

  private void put(float[] sums, int at, float a, float b, float c) {
    sums[at] = a;
    sums[at + 1] = b;
    sums[at + 2] = p.flat ? 0 : c;
  }
}
