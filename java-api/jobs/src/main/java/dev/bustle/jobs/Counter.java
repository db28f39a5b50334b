package dev.bustle.jobs;

import java.util.function.Supplier;

/** A {@link Container} of one long, which starts at 0. Batches that add to it do not contend. */
public final class Counter extends Container {
  private final Supplier<Subtotal> newStage = Subtotal::new;
  private long total;

  private final class Subtotal extends Stage {
    long sum;

    @Override
    void merge() {
      total += sum;
    }
  }

  private Counter(String name) {
    super(name);
  }

  /** Returns a counter at 0. Error messages call it by this name. */
  public static Counter create(String name) {
    return new Counter(name);
  }

  /** Adds an amount, which may be negative. The count wraps round as a long does. */
  public void add(long amount) {
    Subtotal stage = stage(newStage);
    if (stage == null) {
      total += amount;
    } else {
      stage.sum += amount;
    }
  }

  /** Returns the count. */
  public long get() {
    beforeRead();
    return total;
  }

  /** Goes back to 0. */
  public void clear() {
    beforeSerialWrite("clear");
    total = 0;
  }
}
