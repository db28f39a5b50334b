package dev.bustle.jobs;

import dev.bustle.support.Heap;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * A {@link Container} of a fixed number of counters, such as one for each cell or team. Any batch
 * may add to any bin. Those adds land at once, so the batches of that job may not read it.
 */
public final class Histogram extends Container {
  private static final VarHandle BIN = MethodHandles.arrayElementVarHandle(long[].class);

  private final long[] counts;

  private Histogram(String name, int bins) {
    super(name);
    if (bins < 0 || bins > Column.MAX_SIZE) {
      throw new IllegalArgumentException(
          "%s cannot have %s bins. Ask for 0 to %s.".formatted(this, bins, Column.MAX_SIZE));
    }
    Heap.require(bins, Long.BYTES, "bins of a histogram");
    counts = new long[bins];
  }

  /** Returns a histogram whose bins are all 0. Error messages call it by this name. */
  public static Histogram create(String name, int bins) {
    return new Histogram(name, bins);
  }

  /** Returns the number of bins. */
  public int bins() {
    return counts.length;
  }

  /** Adds an amount, which may be negative, to a bin. A count wraps round as a long does. */
  public void add(int bin, long amount) {
    checkBin(bin);
    if (beforeWrite() == null) {
      counts[bin] += amount;
    } else {
      long unused = (long) BIN.getAndAdd(counts, bin, amount);
    }
  }

  /** Returns the count in a bin. */
  public long get(int bin) {
    checkBin(bin);
    beforeSerialRead("get");
    return counts[bin];
  }

  /** Returns a copy of the counts. */
  public long[] toArray() {
    beforeSerialRead("toArray");
    return counts.clone();
  }

  /** Sets every bin to 0. */
  public void clear() {
    beforeSerialWrite("clear");
    Arrays.fill(counts, 0);
  }

  private void beforeSerialRead(String method) {
    beforeRead();
    if (Frame.currentJob() instanceof ParallelJob job) {
      Access declared = job.accessTo(token());
      if (declared != null && declared != Access.READ) {
        throw Violations.notInBatch(job, method, token());
      }
    }
  }

  private void checkBin(int bin) {
    if (bin < 0 || bin >= counts.length) {
      throw new IndexOutOfBoundsException(
          this + " has " + counts.length + " bins, and so no bin " + bin + ".");
    }
  }
}
