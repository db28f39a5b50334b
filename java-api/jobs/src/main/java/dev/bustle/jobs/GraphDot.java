package dev.bustle.jobs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Draws a recorded job graph in the DOT language. */
final class GraphDot {
  private static final String HEAD =
      """
      // Bustle job graph, version 1
      digraph jobs {
        node [shape=box, style="rounded,filled", fillcolor="#eef1f5", fontname="Helvetica", fontsize=11];
      """;

  /** In characters. Graphviz cannot lay out a very wide node, so longer lines are broken. */
  private static final int LINE_LENGTH = 60;

  private final Map<Long, Long> nanosByJob = new HashMap<>();
  private final Map<Long, Set<Long>> dependents = new HashMap<>();
  private final List<String> statements = new ArrayList<>();

  /** The nodes come in the order of their ids, and so each after its dependencies. */
  GraphDot(List<GraphNode> nodes, List<Profile.Span> spans) {
    spans.forEach(span -> nanosByJob.merge(span.job, span.durationNanos(), Long::sum));
    for (int i = nodes.size() - 1; i >= 0; i--) {
      add(nodes.get(i));
    }
    Collections.reverse(statements);
  }

  private void add(GraphNode node) {
    Set<Long> targets = dependents.getOrDefault(node.id, Set.of());
    // A combination of handles is drawn only where it saves arrows.
    if (!node.isJoin || targets.size() > 1) {
      StringBuilder statement = new StringBuilder("  j" + node.id + " [" + looks(node) + "];\n");
      targets.forEach(target -> statement.append("  j" + node.id + " -> j" + target + ";\n"));
      statements.add(statement.toString());
      targets = Set.of(node.id);
    }
    for (long dependency : node.dependencies) {
      dependents.computeIfAbsent(dependency, id -> new TreeSet<>()).addAll(targets);
    }
  }

  private String looks(GraphNode node) {
    if (node.isJoin) {
      return "shape=point, fillcolor=black";
    }
    StringBuilder label = new StringBuilder(escaped(node.name));
    if (!node.reads.isEmpty()) {
      label.append("\\nreads ").append(escaped(String.join(", ", node.reads)));
    }
    if (!node.writes.isEmpty()) {
      label.append("\\nwrites ").append(escaped(String.join(", ", node.writes)));
    }
    Long nanos = nanosByJob.get(node.id);
    if (nanos != null) {
      label.append(String.format(Locale.ROOT, "\\n%.3f ms", nanos / 1e6));
    }
    return "label=\"" + label + (node.isParallel ? "\", fillcolor=\"#cfe6ff\"" : "\"");
  }

  /** Graphviz expands backslashes and HTML entities in a label. */
  private static String escaped(String text) {
    StringBuilder dot = new StringBuilder();
    int column = 0;
    for (int c : text.codePoints().toArray()) {
      if (c == '"' || c == '\\') {
        dot.append('\\').appendCodePoint(c);
      } else if (c == '&') {
        dot.append("&amp;");
      } else {
        boolean unprintable =
            Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE;
        dot.appendCodePoint(unprintable ? ' ' : c);
      }
      if (++column >= (c == ' ' ? LINE_LENGTH / 2 : LINE_LENGTH)) {
        dot.append("\\n");
        column = 0;
      }
    }
    return dot.toString();
  }

  @Override
  public String toString() {
    return HEAD + String.join("", statements) + "}\n";
  }
}
