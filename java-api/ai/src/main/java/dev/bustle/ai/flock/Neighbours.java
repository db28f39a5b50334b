package dev.bustle.ai.flock;

import static dev.bustle.ai.flock.Parameters.TINY;
import static dev.bustle.bindings.Core.*;

/**
 * The twin of {@code neighbours.h}. It lists the birds in reach, then sums over them. Neither loop
 * branches on a distance, which no processor could predict.
 */
final class Neighbours {
  private static final int CELLS_ROUND_A_BIRD = 27;

  float crowdingA;
  float crowdingB;
  float crowdingC;
  float offsetA;
  float offsetB;
  float offsetC;
  float velocityA;
  float velocityB;
  float velocityC;

  private final Parameters p;
  private final float[] seen;
  private final int[] firstSeen;
  private final int[] near = new int[CELLS_ROUND_A_BIRD * FLOCK_SEEN_PER_CELL + 1];
  private final float separation;
  private final float cohesion;
  private final float alignment;
  private final float reach;

  Neighbours(Parameters p, CellSort sorted) {
    this.p = p;
    seen = sorted.seen;
    firstSeen = sorted.firstSeen;
    separation = p.separationRadius * p.separationRadius;
    cohesion = p.cohesionRadius * p.cohesionRadius;
    alignment = p.alignmentRadius * p.alignmentRadius;
    reach = Math.max(separation, Math.max(cohesion, alignment));
  }

  void of(float a, float b, float c, int key) {
    int layers = p.flat ? 0 : 1;
    int found = 0;
    for (int layer = -layers; layer <= layers; layer++) {
      for (int row = -1; row <= 1; row++) {
        int from = (key - 1 + row * p.rowStride + layer * p.layerStride) & (p.cells - 1);
        int to = from + 3;
        found = scan(a, b, c, from, Math.min(to, p.cells), found);
        if (to > p.cells) {
          found = scan(a, b, c, 0, to - p.cells, found);
        }
      }
    }
    sum(a, b, c, found);
  }

  private int scan(float a, float b, float c, int fromCell, int toCell, int found) {
    float[] seen = this.seen;
    boolean flat = p.flat;
    int end = firstSeen[toCell] * BIRD_WORDS;
    // Written so that HotSpot does not unroll a loop of a dozen rounds.
    for (int at = firstSeen[fromCell] * BIRD_WORDS; at != end; at += BIRD_WORDS) {
      float da = seen[at] - a;
      float db = seen[at + 1] - b;
      float distance2 = da * da + db * db;
      if (!flat) {
        float dc = seen[at + 2] - c;
        distance2 += dc * dc;
      }
      near[found] = at;
      found += below(distance2, reach);
    }
    return found;
  }

  private void sum(float a, float b, float c, int found) {
    float[] seen = this.seen;
    boolean flat = p.flat;
    float crowdingA = 0;
    float crowdingB = 0;
    float crowdingC = 0;
    float offsetA = 0;
    float offsetB = 0;
    float offsetC = 0;
    float velocityA = 0;
    float velocityB = 0;
    float velocityC = 0;
    for (int i = 0; i < found; i++) {
      int at = near[i];
      float da = seen[at] - a;
      float db = seen[at + 1] - b;
      float dc = flat ? 0 : seen[at + 2] - c;
      float distance2 = da * da + db * db + dc * dc;
      int other = below(TINY, distance2);
      // A term times 0 leaves a sum as it was, and adding 1 keeps the bird's own term finite.
      float push =
          (separation / (distance2 + flag(other ^ 1)) - 1)
              * flag(other & below(distance2, separation));
      float draws = flag(other & below(distance2, cohesion));
      float leads = flag(other & below(distance2, alignment));
      crowdingA += da * push;
      crowdingB += db * push;
      offsetA += da * draws;
      offsetB += db * draws;
      velocityA += seen[at + BIRD_VELOCITY] * leads;
      velocityB += seen[at + BIRD_VELOCITY + 1] * leads;
      if (!flat) {
        crowdingC += dc * push;
        offsetC += dc * draws;
        velocityC += seen[at + BIRD_VELOCITY + 2] * leads;
      }
    }
    this.crowdingA = crowdingA;
    this.crowdingB = crowdingB;
    this.crowdingC = crowdingC;
    this.offsetA = offsetA;
    this.offsetB = offsetB;
    this.offsetC = offsetC;
    this.velocityA = velocityA;
    this.velocityB = velocityB;
    this.velocityC = velocityC;
  }

  private static int below(float value, float limit) {
    return Float.floatToRawIntBits(value - limit) >>> 31;
  }

  private static float flag(int bit) {
    return Float.intBitsToFloat(-bit & Float.floatToRawIntBits(1));
  }
}
