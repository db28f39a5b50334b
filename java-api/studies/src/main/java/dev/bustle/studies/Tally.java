package dev.bustle.studies;

import java.util.List;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Takes outcomes as they come: journals them, counts them, and keeps the first failures. */
final class Tally {
  private static final int FAILURES_KEPT = 20;

  private final Journal journal;
  private final Runs runs;
  private final LongConsumer progress;
  private final TreeMap<Integer, String> failures = new TreeMap<>();
  private final int resumed;
  private int ended;
  private int failed;

  Tally(Journal journal, Runs runs, LongConsumer progress) {
    this.journal = journal;
    this.runs = runs;
    this.progress = progress;
    resumed = (int) IntStream.range(0, runs.count()).filter(r -> journal.read(r) != null).count();
    ended = resumed;
    progress.accept(ended);
  }

  synchronized void add(Runs.Outcome outcome) {
    int run = outcome.run;
    if (outcome.measures != null) {
      journal.write(run, outcome.measures);
    } else {
      failed++;
      String label = Setting.label(runs.setting(run).values());
      failures.put(run, "%s, seed %s: %s".formatted(label, runs.seed(run), outcome.failure));
      if (failures.size() > FAILURES_KEPT) {
        failures.pollLastEntry();
      }
    }
    progress.accept(++ended);
  }

  synchronized boolean isComplete() {
    return ended - failed == runs.count();
  }

  int resumed() {
    return resumed;
  }

  synchronized int failed() {
    return failed;
  }

  synchronized List<String> failures() {
    return List.copyOf(failures.values());
  }
}
