package dev.bustle.ai.flock;

import static dev.bustle.ai.flock.CellSort.COPY_VELOCITY;
import static dev.bustle.ai.flock.CellSort.COPY_WORDS;
import static dev.bustle.ai.flock.Parameters.TINY;
import static dev.bustle.bindings.Core.*;

import dev.bustle.bindings.Words;
import java.nio.FloatBuffer;

/** The twin of {@code flight.cpp}. Each step takes a whole batch, as there it takes a vector. */
final class Flight {
  private static final int BATCH = 512;

  private final Parameters p;
  private final CellSort sorted;
  private final Neighbours sums;
  private final Triples position = new Triples(BATCH);
  private final Triples velocity = new Triples(BATCH);
  private final Triples direction = new Triples(BATCH);
  private final float[] length2 = new float[BATCH];
  private final float[] scale = new float[BATCH];
  private int count;

  Flight(Parameters p, CellSort sorted) {
    this.p = p;
    this.sorted = sorted;
    sums = new Neighbours(p, sorted, BATCH);
  }

  void steer(Words birds, int from, int to) {
    for (int first = from; first < to; first += BATCH) {
      count = Math.min(BATCH, to - first);
      gather(first);
      sums.of(first, count);
      drag(sums.velocity);
      separation(sums.crowding);
      along(sums.offset, p.cohesionPull, TINY);
      along(sums.velocity, p.alignmentPull, TINY);
      along(home(), p.targetPull, p.targetRadius * p.targetRadius + TINY);
      along(noise(first), p.noisePull, TINY);
      limitSpeed();
      fly(birds.floats(), first);
    }
  }

  private void gather(int first) {
    float[] copies = sorted.copies;
    for (int i = 0; i < count; i++) {
      int head = (first + i) * COPY_WORDS;
      int tail = head + COPY_VELOCITY;
      position.set(i, copies[head], copies[head + 1], sorted.thirdAxis[first + i]);
      velocity.set(i, copies[tail], copies[tail + 1], copies[tail + 2]);
    }
  }

  private void drag(Triples heading) {
    velocity.squared(length2, count);
    divide(-p.alignmentPull, 1, p.maxSpeed + TINY);
    heading.squared(length2, count);
    dropUpTo(TINY);
    velocity.add(velocity, scale, count);
  }

  private void separation(Triples crowding) {
    crowding.squared(length2, count);
    divide(-p.separationPull, 1f / FLOCK_MOST_SEPARATION, p.separationRadius);
    velocity.add(crowding, scale, count);
  }

  private void along(Triples way, float pull, float floor) {
    way.squared(length2, count);
    divide(pull, 1, 0);
    dropUpTo(floor);
    velocity.add(way, scale, count);
  }

  private Triples home() {
    for (int i = 0; i < count; i++) {
      float c = p.flat ? 0 : p.target[2] - position.c[i];
      direction.set(i, p.target[0] - position.a[i], p.target[1] - position.b[i], c);
    }
    return direction;
  }

  private Triples noise(int first) {
    for (int i = 0; i < count; i++) {
      int source =
          p.gustsPerMetre > 0
              ? p.key(
                  position.a[i], position.b[i], position.c[i], p.gustsPerMetre, 1021, 1021 * 1021)
              : sorted.ids[first + i];
      int bits = scrambled(scrambled(source) + p.noiseSeed);
      direction.set(i, centred(bits), centred(bits >> 10), p.flat ? 0 : centred(bits >> 20));
    }
    return direction;
  }

  private void limitSpeed() {
    velocity.squared(length2, count);
    for (int i = 0; i < count; i++) {
      float speed = (float) Math.sqrt(length2[i]);
      scale[i] = Math.min(Math.max(speed, p.minSpeed), p.maxSpeed) / speed;
    }
    dropUpTo(TINY);
  }

  private void fly(FloatBuffer records, int first) {
    for (int i = 0; i < count; i++) {
      int record = sorted.order[first + i] * BIRD_WORDS;
      move(records, record, position.a[i], velocity.a[i] * scale[i]);
      move(records, record + 1, position.b[i], velocity.b[i] * scale[i]);
      move(records, record + 2, position.c[i], velocity.c[i] * scale[i]);
    }
  }

  private void move(FloatBuffer records, int axis, float from, float speed) {
    records.put(axis + BIRD_POSITION, withinSpace(from + speed * p.dt));
    records.put(axis + BIRD_VELOCITY, speed);
  }

  /** Sets each scale to a pull over a share of the length, or over the least if that is more. */
  private void divide(float pull, float share, float least) {
    for (int i = 0; i < count; i++) {
      scale[i] = pull / Math.max((float) Math.sqrt(length2[i]) * share, least);
    }
  }

  /** A branch would keep the loops before it from being vectorised. */
  private void dropUpTo(float floor) {
    for (int i = 0; i < count; i++) {
      if (length2[i] <= floor) {
        scale[i] = 0;
      }
    }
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
