package dev.bustle.studies;

import java.util.PrimitiveIterator;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Keeps every worker supplied with runs, and hands on their outcomes on the calling thread. */
record LocalRunner(int workers) implements Runner {
  private static final int MAX_WORKERS = 1024;

  LocalRunner {
    if (workers < 1 || workers > MAX_WORKERS) {
      throw new IllegalArgumentException(
          "A sweep cannot have " + workers + " workers. Give 1 to " + MAX_WORKERS + ".");
    }
  }

  @Override
  public void run(Runs runs, PrimitiveIterator.OfInt numbers, Consumer<Runs.Outcome> ended)
      throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(workers);
    CompletionService<Runs.Outcome> outcomes = new ExecutorCompletionService<>(pool);
    try {
      for (int pending = 0; pending > 0 || numbers.hasNext(); pending--) {
        for (; pending < 2 * workers && numbers.hasNext(); pending++) {
          int number = numbers.nextInt();
          var unused = outcomes.submit(() -> runs.run(number));
        }
        ended.accept(outcomes.take().get());
      }
    } catch (ExecutionException e) {
      throw new IllegalStateException("A worker broke down.", e);
    } finally {
      pool.shutdownNow();
    }
  }
}
