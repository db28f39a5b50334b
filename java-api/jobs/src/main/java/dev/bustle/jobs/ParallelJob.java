package dev.bustle.jobs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * A loop in batches. The batches are dealt into one share for each thread, so that a loop which is
 * run again finds its data in the same core's cache. A thread that ends its own share steals from
 * the others.
 */
final class ParallelJob extends Job {
  private static final VarHandle COUNTER = MethodHandles.arrayElementVarHandle(long[].class);

  /** Longs in a cache line: each share's counter has one to itself. */
  private static final int STRIDE = 8;

  /** Where the count of batches that have ended is kept. */
  private static final int ENDED = 0;

  private final int length;
  private final int batchSize;
  private final int batches;
  private final int shares;
  private final long[] counters;
  private @Nullable RangeJob body;

  private @Nullable Throwable lowestThrown;
  private int lowestFailedBatch = Integer.MAX_VALUE;

  ParallelJob(
      Scheduler scheduler,
      String name,
      @Nullable Use uses,
      @Nullable Job dependency,
      int length,
      int batchSize,
      RangeJob body) {
    super(scheduler, name, uses, dependency);
    this.length = length;
    this.batchSize = batchSize;
    this.body = body;
    batches = (int) ((length + (long) batchSize - 1) / batchSize);
    shares = Math.min(scheduler.threads, batches);
    counters = new long[counterOf(shares - 1) + 1];
  }

  @Override
  int width() {
    return Math.max(shares, 1);
  }

  @Override
  boolean work(Frame frame) {
    RangeJob task = body;
    if (task == null || batches == 0 || failure != null) {
      return skip();
    }
    Recorder recorder = scheduler.recorder;
    long start = recorder == null ? 0 : System.nanoTime();
    int ran = runBatches(task, frame);
    take();
    if (recorder != null && ran > 0) {
      recorder.addSpan(name, order, start);
    }
    if (ran == 0 || (long) COUNTER.getAndAdd(counters, ENDED, (long) ran) + ran < batches) {
      return false;
    }
    body = null;
    if (lowestThrown != null) {
      failure = scheduler.failures.add(this, lowestThrown);
    }
    return true;
  }

  String failedItems() {
    int from = lowestFailedBatch * batchSize;
    return from + " to " + (endOfBatch(from) - 1);
  }

  private boolean skip() {
    if (!take()) {
      return false;
    }
    body = null;
    return true;
  }

  private int runBatches(RangeJob task, Frame frame) {
    frame.job = this;
    int ran = 0;
    int share = frame.lane < shares ? frame.lane : frame.lane % shares;
    for (int left = shares; left > 0; left--) {
      ran += runShare(share, task, frame);
      share = share + 1 == shares ? 0 : share + 1;
    }
    return ran;
  }

  private int runShare(int share, RangeJob task, Frame frame) {
    int first = firstBatchOf(share);
    int size = firstBatchOf(share + 1) - first;
    int ran = 0;
    while ((long) COUNTER.getOpaque(counters, counterOf(share)) < size) {
      long next = (long) COUNTER.getAndAdd(counters, counterOf(share), 1L);
      if (next < size) {
        runBatch(first + (int) next, task, frame);
        ran++;
      }
    }
    return ran;
  }

  // The other batches still run after one fails, so that what is left does not depend on timing.
  private void runBatch(int batch, RangeJob task, Frame frame) {
    int from = batch * batchSize;
    int to = endOfBatch(from);
    if (Checks.ON) {
      frame.from = from;
      frame.to = to;
    }
    try {
      task.run(from, to);
    } catch (Throwable thrown) {
      keepLowest(batch, thrown);
    }
  }

  private synchronized void keepLowest(int batch, Throwable thrown) {
    if (batch < lowestFailedBatch) {
      lowestFailedBatch = batch;
      lowestThrown = thrown;
    }
  }

  private int endOfBatch(int from) {
    return from + Math.min(batchSize, length - from);
  }

  private int firstBatchOf(int share) {
    return (int) ((long) batches * share / shares);
  }

  private static int counterOf(int share) {
    return (share + 1) * STRIDE;
  }
}
