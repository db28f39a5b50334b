package dev.bustle.jobs;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The workers and their queues. A worker serves its own lane first, then steals from the others.
 *
 * <p>No job is left waiting beside a sleeping worker: an offer wakes one unless one is searching
 * already, and a worker that stops searching looks at the queues once more.
 */
final class WorkerPool {
  /** Between looks at the queues. Each look takes cache lines from a thread that is scheduling. */
  private static final long POLL_NANOS = 2_000;

  /** Each woken worker wakes more in turn, so no thread pays for waking them all. */
  private static final int MAX_WAKES = 2;

  private final ReadyQueue[] queues;
  private final List<Thread> workers = new CopyOnWriteArrayList<>();
  private final AtomicIntegerArray asleep;
  private final AtomicInteger sleeping = new AtomicInteger();
  private final AtomicInteger searching = new AtomicInteger();
  private volatile boolean stopped;

  WorkerPool(int threads) {
    asleep = new AtomicIntegerArray(threads);
    queues = new ReadyQueue[threads];
    for (int lane = 0; lane < threads; lane++) {
      queues[lane] = new ReadyQueue();
    }
  }

  void start(Scheduler scheduler) {
    try {
      for (int i = 1; i < queues.length; i++) {
        int lane = i;
        Thread worker =
            new Thread(null, () -> serve(scheduler, lane), "bustle-worker-" + lane, 0, false);
        worker.setDaemon(true);
        workers.add(worker);
        worker.start();
      }
    } catch (OutOfMemoryError noMoreThreads) {
      stop();
      throw noMoreThreads;
    }
  }

  void offer(Job job, int lane) {
    queues[lane].offer(job);
    wake(job.width());
  }

  @Nullable Job poll(int lane) {
    for (int i = 0; i < queues.length; i++) {
      Job job = queues[(lane + i) % queues.length].poll();
      if (job != null) {
        return job;
      }
    }
    return null;
  }

  boolean hasWork() {
    for (ReadyQueue queue : queues) {
      if (queue.mayHaveWork()) {
        return true;
      }
    }
    return false;
  }

  /** Ends the workers, which must have no jobs left, and waits for them. */
  void stop() {
    stopped = true;
    workers.forEach(LockSupport::unpark);
    boolean interrupted = false;
    for (Thread worker : workers) {
      while (worker.isAlive()) {
        try {
          worker.join();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void serve(Scheduler scheduler, int lane) {
    Frame.becomeWorker(scheduler, lane);
    int[] refillsSeen = new int[queues.length];
    try (Frame frame = Frame.open(scheduler)) {
      while (!stopped) {
        serveOnce(scheduler, frame, refillsSeen);
      }
    }
  }

  private void serveOnce(Scheduler scheduler, Frame frame, int[] refillsSeen) {
    Job job = poll(frame.lane);
    if (job == null) {
      job = search(frame.lane, refillsSeen);
    }
    if (job != null) {
      if (sleeping.get() > 0 && hasWork()) {
        wake(MAX_WAKES);
      }
      // An interrupt that one job left behind is not meant for the next.
      Thread.interrupted();
      scheduler.runChain(job, frame);
    }
  }

  /**
   * Spins while jobs come and go, and sleeps when none have for a while. It steals only from a
   * queue that its owner has not emptied since the last look: moving a job that short to another
   * core costs more than running it.
   */
  private @Nullable Job search(int lane, int[] refillsSeen) {
    searching.incrementAndGet();
    Job job = null;
    long quietSince = System.nanoTime();
    while (job == null && !stopped) {
      if (!Spin.pause(quietSince, POLL_NANOS)) {
        sleep(lane);
        quietSince = System.nanoTime();
      }
      for (int i = 1; job == null && i < queues.length; i++) {
        int victim = (lane + i) % queues.length;
        int refills = queues[victim].refills();
        if (refills == refillsSeen[victim]) {
          job = queues[victim].poll();
        } else {
          refillsSeen[victim] = refills;
          quietSince = System.nanoTime();
        }
      }
    }
    searching.decrementAndGet();
    return job;
  }

  private void sleep(int lane) {
    asleep.set(lane, 1);
    sleeping.incrementAndGet();
    searching.decrementAndGet();
    if (hasWork()) {
      rouse(lane);
    }
    while (asleep.get(lane) == 1 && !stopped) {
      Thread.interrupted();
      LockSupport.park(this);
    }
  }

  private void wake(int wanted) {
    if (sleeping.get() <= 0) {
      return;
    }
    int missing = Math.min(wanted - searching.get(), MAX_WAKES);
    for (int lane = 1; missing > 0 && lane < queues.length; lane++) {
      if (rouse(lane)) {
        LockSupport.unpark(workers.get(lane - 1));
        missing--;
      }
    }
  }

  /** Counts a sleeper as searching at once, so that the next offer does not wake another. */
  private boolean rouse(int lane) {
    if (asleep.get(lane) == 0 || !asleep.compareAndSet(lane, 1, 0)) {
      return false;
    }
    searching.incrementAndGet();
    sleeping.decrementAndGet();
    return true;
  }
}
