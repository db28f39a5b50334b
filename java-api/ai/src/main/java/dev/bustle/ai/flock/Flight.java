package dev.bustle.ai.flock;

import static dev.bustle.ai.flock.Parameters.TINY;
import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;

/**
 * The twin of {@code flight.cpp}. It takes a batch through three loops, so that no cache miss or
 * square root waits behind the search's branches.
 */
final class Flight {
  private static final int BATCH = 128;

  private final Parameters p;
  private final CellSort sorted;
  private final Neighbours neighbours;
  private final float[] positions = new float[3 * BATCH];
  private final int[] keys = new int[BATCH];
  private final float[] sums = new float[Neighbours.SUMS * BATCH];
  private float va;
  private float vb;
  private float vc;

  Flight(Parameters p, CellSort sorted) {
    this.p = p;
    this.sorted = sorted;
    neighbours = new Neighbours(p, sorted);
  }

  void steer(Words birds, int from, int to) {
    for (int first = from; first < to; first += BATCH) {
      int count = Math.min(BATCH, to - first);
      gather(birds.floats(), first, count);
      for (int i = 0; i < count; i++) {
        neighbours.of(
            positions[3 * i],
            positions[3 * i + 1],
            positions[3 * i + 2],
            keys[i],
            sums,
            i * Neighbours.SUMS);
      }
      for (int i = 0; i < count; i++) {
        fly(birds, sorted.order[first + i], i * Neighbours.SUMS);
      }
    }
  }

  private void gather(FloatBuffer records, int first, int count) {
    for (int i = 0; i < count; i++) {
      int bird = sorted.order[first + i];
      int head = bird * BIRD_WORDS + BIRD_POSITION;
      keys[i] = sorted.keys[bird];
      positions[3 * i] = records.get(head);
      positions[3 * i + 1] = records.get(head + 1);
      positions[3 * i + 2] = records.get(head + 2);
    }
  }

  private void fly(Words birds, int bird, int at) {
    FloatBuffer records = birds.floats();
    int head = bird * BIRD_WORDS + BIRD_POSITION;
    int tail = bird * BIRD_WORDS + BIRD_VELOCITY;
    float a = records.get(head);
    float b = records.get(head + 1);
    float c = records.get(head + 2);
    va = records.get(tail);
    vb = records.get(tail + 1);
    vc = records.get(tail + 2);
    blend(a, b, c, birds.ints().get(bird * BIRD_WORDS + BIRD_ID), at);
    records.put(head, withinSpace(a + va * p.dt)).put(tail, va);
    records.put(head + 1, withinSpace(b + vb * p.dt)).put(tail + 1, vb);
    records.put(head + 2, withinSpace(c + vc * p.dt)).put(tail + 2, vc);
  }

  private void blend(float a, float b, float c, int id, int at) {
    int crowding = at + Neighbours.CROWDING;
    int offset = at + Neighbours.OFFSET;
    int heading = at + Neighbours.VELOCITY;
    drag(sums[heading], sums[heading + 1], sums[heading + 2]);
    separation(sums[crowding], sums[crowding + 1], sums[crowding + 2]);
    along(sums[offset], sums[offset + 1], sums[offset + 2], p.cohesionPull, TINY);
    along(sums[heading], sums[heading + 1], sums[heading + 2], p.alignmentPull, TINY);
    float roaming = p.targetRadius * p.targetRadius + TINY;
    along(p.target[0] - a, p.target[1] - b, p.flat ? 0 : p.target[2] - c, p.targetPull, roaming);
    int source = p.gustsPerMetre > 0 ? p.key(a, b, c, p.gustsPerMetre, 1021, 1021 * 1021) : id;
    int bits = scrambled(scrambled(source) + p.noiseSeed);
    along(centred(bits), centred(bits >> 10), p.flat ? 0 : centred(bits >> 20), p.noisePull, TINY);
    float speed2 = squared(va, vb, vc);
    float speed = (float) Math.sqrt(speed2);
    float scale = speed2 > TINY ? Math.min(Math.max(speed, p.minSpeed), p.maxSpeed) / speed : 0;
    va *= scale;
    vb *= scale;
    vc *= scale;
  }

  private void drag(float a, float b, float c) {
    float top = Math.max((float) Math.sqrt(squared(va, vb, vc)), p.maxSpeed + TINY);
    add(va, vb, vc, squared(a, b, c) > TINY ? -p.alignmentPull / top : 0);
  }

  private void separation(float a, float b, float c) {
    float length = (float) Math.sqrt(squared(a, b, c));
    float scale = Math.max(p.separationRadius, length * (1f / FLOCK_MOST_SEPARATION));
    add(a, b, c, -p.separationPull / scale);
  }

  private void along(float a, float b, float c, float pull, float floor) {
    float length2 = squared(a, b, c);
    add(a, b, c, length2 > floor ? pull / (float) Math.sqrt(length2) : 0);
  }

  private void add(float a, float b, float c, float scale) {
    va += a * scale;
    vb += b * scale;
    vc += c * scale;
  }

  private static float squared(float a, float b, float c) {
    return a * a + b * b + c * c;
  }

  private static int scrambled(int word) {
    word = (word ^ (word >>> 16)) * 0x45D9F3B;
    word = (word ^ (word >>> 16)) * 0x45D9F3B;
    return word ^ (word >>> 16);
  }

  private static float centred(int bits) {
    return (float) (bits & 1023) - 511.5f;
  }

  private static float withinSpace(float metres) {
    float edge = (float) FLOCK_FARTHEST_METRES;
    return Math.abs(metres) > edge ? Math.copySign(edge, metres) : metres;
  }
}
