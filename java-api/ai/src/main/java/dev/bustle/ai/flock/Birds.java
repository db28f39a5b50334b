package dev.bustle.ai.flock;

import static dev.bustle.bindings.Core.*;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Motion;
import dev.bustle.ai.common.Limits;
import dev.bustle.bindings.Words;
import dev.bustle.support.Hashes;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The birds' records, and the mapping from x, y and z to the kernels' axes a, b and c. */
public final class Birds {
  public static final int MAX = 4_000_000;

  private Words words = new Words(0);
  private int size;
  private Axes axes;

  public Birds(Axes axes) {
    this.axes = axes;
  }

  public int size() {
    return size;
  }

  Words words() {
    return words;
  }

  /** Where y is among three words. */
  int y() {
    return axes == Axes.XZ ? 2 : 1;
  }

  int z() {
    return 3 - y();
  }

  public void useAxes(Axes wanted) {
    if (wanted == axes) {
      return;
    }
    Motion motion = Motion.at(0, 0, 0);
    Axes before = axes;
    for (int bird = 0; bird < size; bird++) {
      axes = before;
      get(bird, motion);
      axes = wanted;
      put(bird, motion);
    }
    axes = wanted;
  }

  public void reserve(int birds) {
    int room = words.length() / BIRD_WORDS;
    if (birds > room) {
      Limits.count("number of birds", birds, 0, MAX);
      Words larger = new Words((long) Math.min(MAX, Math.max(birds, 2 * room)) * BIRD_WORDS);
      larger.ints().put(0, words.ints(), 0, size * BIRD_WORDS);
      words = larger;
    }
  }

  void clear(Axes wanted) {
    size = 0;
    axes = wanted;
  }

  /** The id is what the bird's noise is drawn from. */
  public int add(Motion motion, int id) {
    reserve(size + 1);
    put(size, motion);
    words.ints().put(size * BIRD_WORDS + BIRD_ID, id);
    return size++;
  }

  public void remove(int bird) {
    int at = recordOf(bird);
    size--;
    words.ints().put(at, words.ints(), size * BIRD_WORDS, BIRD_WORDS);
    words.ints().put(at + BIRD_ID, bird);
  }

  public void set(int bird, Motion motion) {
    recordOf(bird);
    put(bird, motion);
  }

  public void get(int bird, Motion motion) {
    FloatBuffer floats = words.floats();
    int p = recordOf(bird) + BIRD_POSITION;
    int v = p - BIRD_POSITION + BIRD_VELOCITY;
    motion.moveTo(floats.get(p), floats.get(p + y()), floats.get(p + z()));
    motion.setVelocity(floats.get(v), floats.get(v + y()), floats.get(v + z()));
  }

  public void copy(int field, FloatBuffer buffer) {
    if (buffer.remaining() < 3 * size) {
      throw new IllegalArgumentException(
          "The buffer has room for %s floats, but %s birds need %s. Clear it, or pass a larger one."
              .formatted(buffer.remaining(), size, 3 * size));
    }
    FloatBuffer floats = words.floats();
    for (int at = field; at < size * BIRD_WORDS; at += BIRD_WORDS) {
      buffer.put(floats.get(at)).put(floats.get(at + y())).put(floats.get(at + z()));
    }
  }

  public long hash(long ticks) {
    IntBuffer ints = words.ints();
    long hash = Hashes.mix(ticks, axes == Axes.XZ ? 0 : axes == Axes.XY ? 1 : 2);
    for (int at = 0; at < size * BIRD_WORDS; at += 2) {
      hash = Hashes.mix(hash, (long) ints.get(at) << 32 | Integer.toUnsignedLong(ints.get(at + 1)));
    }
    return hash;
  }

  public int[] records() {
    int[] records = new int[size * BIRD_WORDS];
    words.ints().get(0, records);
    return records;
  }

  public void load(int[] records) {
    reserve(records.length / BIRD_WORDS);
    size = records.length / BIRD_WORDS;
    words.ints().put(0, records);
  }

  private void put(int bird, Motion motion) {
    float x = Limits.coordinate("x of a bird", motion.x());
    float y = Limits.coordinate("y of a bird", motion.y());
    float z = Limits.coordinate("z of a bird", motion.z());
    float vx = Limits.coordinate("vx of a bird", motion.vx());
    float vy = Limits.coordinate("vy of a bird", axes == Axes.XZ ? 0 : motion.vy());
    float vz = Limits.coordinate("vz of a bird", axes == Axes.XY ? 0 : motion.vz());
    int p = bird * BIRD_WORDS + BIRD_POSITION;
    int v = bird * BIRD_WORDS + BIRD_VELOCITY;
    words.floats().put(p, x).put(p + y(), y).put(p + z(), z);
    words.floats().put(v, vx).put(v + y(), vy).put(v + z(), vz);
  }

  private int recordOf(int bird) {
    if (bird < 0 || bird >= size) {
      throw new IndexOutOfBoundsException(
          "There is no bird %s. The flock has %s, numbered from 0.".formatted(bird, size));
    }
    return bird * BIRD_WORDS;
  }
}
