package dev.bustle.jobs;

import dev.bustle.jobs.internal.Backwards;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

  /** The number under which the merge fails: after every batch. */
  private static final int MERGE = Integer.MAX_VALUE;

  private final int batchSize;
  private final boolean backwards;
  private final long[] counters;
  private int length;
  private int batches;
  private int shares;
  private @Nullable RangeJob body;

  /** Gives the length once the dependency has finished; or null. */
  private @Nullable Sequence lengthSource;

  private @Nullable List<Stage> stages;

  private @Nullable Throwable lowestThrown;
  private int lowestFailedBatch;

  ParallelJob(
      Scheduler scheduler,
      String name,
      @Nullable Use uses,
      @Nullable Job dependency,
      int length,
      int batchSize,
      RangeJob body) {
    super(scheduler, name, uses, dependency);
    this.batchSize = batchSize;
    this.body = body;
    backwards = body instanceof Backwards;
    divide(length);
    counters = new long[counterOf(shares - 1) + 1];
  }

  /** Shortens a job that is not yet submitted, and was made with the greatest length. */
  void takeLengthFrom(Sequence source) {
    if (dependency == null) {
      divide(source.elements.size());
    } else {
      lengthSource = source;
    }
  }

  @Override
  @Nullable Job satisfy(Job finished) {
    if (lengthSource != null) {
      divide(lengthSource.elements.size());
      lengthSource = null;
    }
    return super.satisfy(finished);
  }

  private void divide(int items) {
    length = items;
    batches = (int) ((items + (long) batchSize - 1) / batchSize);
    shares = Math.min(scheduler.threads, batches);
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
    if (stages != null) {
      mergeStages(stages, frame, recorder);
    }
    if (lowestThrown != null) {
      failure = scheduler.failures.add(this, lowestThrown);
    }
    return true;
  }

  synchronized void keepForMerge(Stage stage) {
    if (stages == null) {
      stages = new ArrayList<>();
    }
    stages.add(stage);
  }

  /** Returns the words that follow "failed" in a message. */
  String failedStep() {
    if (lowestFailedBatch == MERGE) {
      return " while merging what its batches added";
    }
    int from = lowestFailedBatch * batchSize;
    return " on items " + from + " to " + (endOfBatch(from) - 1);
  }

  private void mergeStages(List<Stage> added, Frame frame, @Nullable Recorder recorder) {
    stages = null;
    long start = recorder == null ? 0 : System.nanoTime();
    try {
      added.sort(Comparator.comparingInt(stage -> stage.batchStart));
      added.forEach(Stage::merge);
    } catch (Throwable thrown) {
      keepLowest(MERGE, thrown);
    }
    // A reduction's operation is the user's code, and must leave nothing to this thread's next job.
    frame.stages = null;
    if (recorder != null) {
      recorder.addSpan(name, order, start);
    }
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
        runBatch(first + (int) (backwards ? size - 1 - next : next), task, frame);
        ran++;
      }
    }
    return ran;
  }

  // The other batches still run after one fails, so that what is left does not depend on timing.
  private void runBatch(int batch, RangeJob task, Frame frame) {
    int from = batch * batchSize;
    int to = endOfBatch(from);
    frame.from = from;
    frame.to = to;
    try {
      task.run(from, to);
    } catch (Throwable thrown) {
      keepLowest(batch, thrown);
    }
    frame.stages = null;
  }

  private synchronized void keepLowest(int batch, Throwable thrown) {
    if (lowestThrown == null || batch < lowestFailedBatch) {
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
