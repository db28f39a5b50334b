package dev.bustle.ai.common;

import dev.bustle.entities.DynamicBuffer;
import dev.bustle.jobs.JobRandom;
import dev.bustle.support.Hashes;

/** One agent's tick in a tree or a machine: its words, its own clock and its random numbers. */
public abstract class Turn implements AutoCloseable {
  /** The state starts with the agent's age in microseconds. */
  public static final int CLOCK_WORDS = 2;

  private final String name;
  private final Packing packing;
  private int[] words = {};
  private int base;
  private long id;
  private long seed;
  private float deltaTime;
  private long deltaMicros;
  private int draws;
  private boolean open;

  protected Turn(Shape shape) {
    name = shape.name();
    packing = new Packing(shape);
  }

  /** Takes a copy of an entity's state, until {@link #close}. */
  final void open(DynamicBuffer<?> state, long id, long seed) {
    open(packing.load(state), Packing.BASE, id, seed);
  }

  /** Points at an agent's words, until {@link #close}. */
  final void open(int[] words, int base, long id, long seed) {
    // The collector's barrier on a store costs more than several nodes.
    if (this.words != words) {
      this.words = words;
    }
    this.base = base;
    this.id = id;
    this.seed = seed;
    draws = 0;
    open = true;
  }

  /** Writes the copy back to the entity. */
  public final void save(DynamicBuffer<?> state) {
    packing.store(state);
  }

  @Override
  public final void close() {
    open = false;
  }

  final boolean isOpen() {
    return open;
  }

  public final void advance(float seconds) {
    if (seconds != deltaTime) {
      deltaMicros = Micros.ofTick(seconds);
      deltaTime = seconds;
    }
    setLong(0, now() + deltaMicros);
  }

  public final float deltaTime() {
    return deltaTime;
  }

  public final JobRandom random() {
    return JobRandom.of(Hashes.mix(Hashes.mix(0, seed), draws++), now(), id);
  }

  public final long now() {
    return longAt(0);
  }

  public final int word(int slot) {
    return words[base + slot];
  }

  /** Returns a word that picks one of so many. A file, or a write to the buffer, may hold any. */
  public final int choice(int slot, int count) {
    return checked(word(slot), count);
  }

  protected final int checked(int index, int count) {
    if (index < 0 || index >= count) {
      throw new IllegalStateException(
          "An agent's state in \"" + name + "\" is damaged. Clear its buffer to start it afresh.");
    }
    return index;
  }

  public final void setWord(int slot, int value) {
    words[base + slot] = value;
  }

  public final long longAt(int slot) {
    return (long) word(slot + 1) << 32 | Integer.toUnsignedLong(word(slot));
  }

  public final void setLong(int slot, long value) {
    setWord(slot, (int) value);
    setWord(slot + 1, (int) (value >>> 32));
  }
}
