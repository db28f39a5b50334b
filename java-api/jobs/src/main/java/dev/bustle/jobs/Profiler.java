package dev.bustle.jobs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Records which thread ran which job when, and what each job waited for. Any thread may use it.
 *
 * <pre>{@code
 * jobs.profiler().start();
 * jobs.profiler().time("physics", () -> physics.step());
 * jobs.profiler().capture().saveTrace(Path.of("trace.json"));
 * }</pre>
 *
 * <p>It is off until started. It keeps only the latest spans and jobs, so it can be left on.
 */
public final class Profiler {
  private static final int DEFAULT_CAPACITY = 1 << 16;
  private static final int MAX_CAPACITY = 1 << 24;
  private static final Scope UNRECORDED = new Scope(null, "");

  private final Scheduler scheduler;
  private volatile Recorder latest = new Recorder(0);

  Profiler(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  /** Starts a new recording that keeps the latest 65,536 spans, and as many jobs. */
  public void start() {
    start(DEFAULT_CAPACITY);
  }

  /**
   * Starts a new recording, and drops the last one.
   *
   * @param capacity how many spans to keep, and how many jobs of the graph: 1 to 16,777,216
   */
  public synchronized void start(int capacity) {
    if (capacity < 1 || capacity > MAX_CAPACITY) {
      throw new IllegalArgumentException(
          "A profiler cannot keep %s spans. Ask for 1 to %s.".formatted(capacity, MAX_CAPACITY));
    }
    latest = new Recorder(capacity);
    scheduler.recorder = latest;
  }

  /** Stops recording. What was recorded can still be captured. */
  public synchronized void stop() {
    scheduler.recorder = null;
  }

  /** Tells whether it was started, and not stopped since. */
  public boolean isRecording() {
    return scheduler.recorder != null;
  }

  /** Runs a body on the calling thread, as a span of this name. */
  public void time(String name, Runnable body) {
    Scope scope = span(name);
    try (scope) {
      body.run();
    }
  }

  /** Begins a span on the calling thread. While the profiler is off, this allocates nothing. */
  public Scope span(String name) {
    Objects.requireNonNull(name, "name");
    Recorder recorder = scheduler.recorder;
    return recorder == null ? UNRECORDED : new Scope(recorder, name);
  }

  /** Returns a copy of what is recorded. A span that has not ended yet is not in it. */
  public Profile capture() {
    Recorder recorder = latest;
    return recorder.capture(recorder.startedAt);
  }

  /**
   * Like {@link #capture()}, but only for spans that ended, and jobs that were scheduled, from a
   * value of {@link System#nanoTime()} on. It takes time in proportion to those alone.
   */
  public Profile captureSince(long nanoTime) {
    return latest.capture(nanoTime);
  }

  /** A span that has begun. The thread that began it closes it, inner spans first. */
  public static final class Scope implements AutoCloseable {
    private @Nullable Recorder recorder;
    private final String name;
    private final long start = System.nanoTime();

    private Scope(@Nullable Recorder recorder, String name) {
      this.recorder = recorder;
      this.name = name;
    }

    /** Ends the span. Closing again does nothing. */
    @Override
    public void close() {
      if (recorder != null) {
        recorder.addSpan(name, Profile.Span.NO_JOB, start);
        recorder = null;
      }
    }
  }
}
