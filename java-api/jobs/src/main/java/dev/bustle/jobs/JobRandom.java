package dev.bustle.jobs;

import dev.bustle.support.Hashes;

/**
 * Random numbers that follow from a seed, a tick and an id alone, so they are the same on any
 * number of threads and on every JDK, and there is no state to save. They are not for secrets.
 *
 * <pre>{@code
 * for (int i = from; i < to; i++) x.set(i, JobRandom.of(seed, tick, i).nextFloat(-1, 1));
 * }</pre>
 *
 * <p>A source belongs to one thread. Make one for each item: that costs a few nanoseconds. Two uses
 * that share a tick and an id need different seeds.
 */
public final class JobRandom {
  /** SplitMix64's step, which {@link Hashes#mix} adds before it scrambles. */
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private long state;

  private JobRandom(long state) {
    this.state = state;
  }

  /** Returns the source of one item, such as an index or an entity, on one tick. */
  public static JobRandom of(long seed, long tick, long id) {
    return new JobRandom(Hashes.mix(Hashes.mix(Hashes.mix(0, seed), tick), id));
  }

  /** Returns any long. */
  public long nextLong() {
    long bits = Hashes.mix(state, 0);
    state += STEP;
    return bits;
  }

  /** Returns an int from 0 up to, but not including, {@code bound}. */
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /** Returns an int from {@code from} up to, but not including, {@code to}. */
  public int nextInt(int from, int to) {
    if (from >= to) {
      throw badRange(from, to);
    }
    // Scaling 63 bits favours no value by more than one part in two billion.
    return (int) (from + Math.multiplyHigh(nextLong() >>> 1, 2 * ((long) to - from)));
  }

  /** Returns a float from 0 up to, but not including, 1. */
  public float nextFloat() {
    return (nextLong() >>> 40) * 0x1p-24f;
  }

  /** Returns a float from {@code from} up to, but not including, {@code to}. */
  public float nextFloat(float from, float to) {
    return Math.min((float) nextDouble(from, to), Math.nextDown(to));
  }

  /** Returns a double from 0 up to, but not including, 1. */
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  /** Returns a double from {@code from} up to, but not including, {@code to}. */
  public double nextDouble(double from, double to) {
    if (!(from < to && Double.isFinite(to - from))) {
      throw badRange(from, to);
    }
    return Math.min(from + nextDouble() * (to - from), Math.nextDown(to));
  }

  /** Returns true half of the time. */
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /** Returns a normally distributed double, with a mean of 0 and a standard deviation of 1. */
  public double nextGaussian() {
    // Box and Muller's method. Unlike Math, StrictMath gives the same bits everywhere.
    double radius = Math.sqrt(-2 * StrictMath.log(1 - nextDouble()));
    return radius * StrictMath.cos(2 * Math.PI * nextDouble());
  }

  private static IllegalArgumentException badRange(Number from, Number to) {
    return new IllegalArgumentException(
        "No random number can be drawn from %s up to %s. Give a finite range whose end is above its start."
            .formatted(from, to));
  }
}
