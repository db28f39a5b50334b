package dev.bustle.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.support.OutputFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a {@link Profiler} had recorded at one moment. It never changes. */
public final class Profile {
  private final List<Span> spans;
  private final List<GraphNode> nodes;
  private final boolean truncated;

  /** Takes over both lists. The spans come latest end first, which puts outer before inner. */
  Profile(List<Span> spans, List<GraphNode> nodes, boolean truncated) {
    spans.sort((a, b) -> Long.signum(a.startNanos - b.startNanos));
    Map<Long, ArrayDeque<Span>> openByThread = new HashMap<>();
    for (Span span : spans) {
      ArrayDeque<Span> open = openByThread.computeIfAbsent(span.threadId, id -> new ArrayDeque<>());
      while (!open.isEmpty() && open.getFirst().endNanos - span.startNanos <= 0) {
        open.pop();
      }
      span.depth = open.size();
      open.push(span);
    }
    nodes.sort(Comparator.comparingLong(node -> node.id));
    this.spans = List.copyOf(spans);
    this.nodes = nodes;
    this.truncated = truncated;
  }

  /** Returns the spans of all threads, in the order of their starts. */
  public List<Span> spans() {
    return spans;
  }

  /** Returns the time under each name, the largest first. */
  public List<Timing> timings() {
    return Timing.of(spans);
  }

  /** Tells whether earlier spans were dropped to stay within the profiler's capacity. */
  public boolean isTruncated() {
    return truncated;
  }

  /** Writes the spans as JSON in the Trace Event Format, which Perfetto opens. */
  public void saveTrace(Path file) throws IOException {
    try (OutputFile output = new OutputFile(file)) {
      Writer text = new BufferedWriter(new OutputStreamWriter(output, UTF_8));
      TraceJson.write(spans, text);
      text.flush();
      output.save();
    }
  }

  /** Returns the job graph in Graphviz's DOT language, with each job's resources and time. */
  public String toDot() {
    return new GraphDot(nodes, spans).toString();
  }

  /** Returns the timings as a table. */
  @Override
  public String toString() {
    StringBuilder table = new StringBuilder("  total ms    mean ms     runs  kind  name\n");
    for (Timing timing : timings()) {
      table.append(
          String.format(
              Locale.ROOT,
              "%10.3f %10.3f %8d  %-4s  %s\n",
              timing.totalNanos() / 1e6,
              timing.totalNanos() / 1e6 / timing.runs(),
              timing.runs(),
              timing.isJob() ? "job" : "span",
              timing.name().replaceAll("\\p{Cc}", " ")));
    }
    if (truncated) {
      table.append("Earlier spans were dropped. Start the profiler with a larger capacity.\n");
    }
    return table.toString();
  }

  /**
   * A stretch of one thread's time: a job, that thread's part of a parallel job, or a span named by
   * the caller. Times are values of {@link System#nanoTime()}.
   */
  public static final class Span {
    static final long NO_JOB = -1;

    final long job;
    private final String name;
    private final long threadId;
    private final String threadName;
    private final long startNanos;
    private final long endNanos;
    private int depth;

    Span(String name, long job, long threadId, String threadName, long startNanos, long endNanos) {
      this.name = name;
      this.job = job;
      this.threadId = threadId;
      this.threadName = threadName;
      this.startNanos = startNanos;
      this.endNanos = endNanos;
    }

    /** Returns the job's name, or the one given to {@link Profiler#span}. */
    public String name() {
      return name;
    }

    /** Tells a job from a span named by the caller. */
    public boolean isJob() {
      return job != NO_JOB;
    }

    /** Returns the id of the thread, as {@link Thread} gives it. */
    public long threadId() {
      return threadId;
    }

    /** Returns the name of the thread. */
    public String threadName() {
      return threadName;
    }

    /** Returns how many spans of the profile enclose this one on its thread. */
    public int depth() {
      return depth;
    }

    /** Returns when it began. */
    public long startNanos() {
      return startNanos;
    }

    /** Returns how long it took, the spans inside it included. */
    public long durationNanos() {
      return endNanos - startNanos;
    }

    @Override
    public String toString() {
      return "Span \"" + name + "\" of " + durationNanos() + " ns on " + threadName;
    }
  }
}
