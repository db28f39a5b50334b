package dev.bustle.jobs;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The time in a {@link Profile} of all jobs with one name, or of all named spans with one. */
public final class Timing {
  private final Key key;
  private int runs;
  private long totalNanos;

  private record Key(String name, boolean isJob) {}

  private Timing(Key key) {
    this.key = key;
  }

  static List<Timing> of(List<Profile.Span> spans) {
    Map<Key, Timing> timings = new LinkedHashMap<>();
    Set<Long> countedJobs = new HashSet<>();
    for (Profile.Span span : spans) {
      Timing timing = timings.computeIfAbsent(new Key(span.name(), span.isJob()), Timing::new);
      timing.totalNanos += span.durationNanos();
      if (!span.isJob() || countedJobs.add(span.job)) {
        timing.runs++;
      }
    }
    return timings.values().stream()
        .sorted(Comparator.comparingLong(Timing::totalNanos).reversed())
        .toList();
  }

  /** Returns the name that they share. */
  public String name() {
    return key.name();
  }

  /** Tells jobs from spans named by the caller. */
  public boolean isJob() {
    return key.isJob();
  }

  /** Returns how many there were. A parallel job counts once. */
  public int runs() {
    return runs;
  }

  /** Returns their time, summed over all threads. */
  public long totalNanos() {
    return totalNanos;
  }

  @Override
  public String toString() {
    return "Timing \"" + name() + "\" of " + totalNanos + " ns in " + runs + " runs";
  }
}
