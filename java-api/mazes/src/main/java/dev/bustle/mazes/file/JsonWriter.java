package dev.bustle.mazes.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.graph.Graph;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.StringJoiner;

/** Writes a maze with a line for each passage and node, so that an error's line means something. */
public final class JsonWriter {
  static final int VERSION = 1;

  private JsonWriter() {}

  public static void write(Carving maze, OutputStream stream) throws IOException {
    Graph graph = maze.graph();
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, US_ASCII));
    out.write(
        "{\n\"version\": %s,\n\"start\": %s,\n\"goal\": %s,\n\"passages\": ["
            .formatted(VERSION, maze.start(), maze.routes().goal()));
    String separator = "\n";
    for (int node = 0; node < graph.nodes(); node++) {
      int next = maze.routes().next(node);
      if (next != Graph.NONE) {
        out.write(separator + "[" + Math.min(node, next) + "," + Math.max(node, next) + "]");
        separator = ",\n";
      }
    }
    out.write("\n],\n\"nodes\": [");
    for (int node = 0; node < graph.nodes(); node++) {
      out.write((node == 0 ? "\n" : ",\n") + node(graph, node));
    }
    out.write("\n]\n}\n");
    out.flush();
  }

  private static String node(Graph graph, int node) {
    StringJoiner neighbours = new StringJoiner(",", "[", "]");
    for (int slot = 0; slot < graph.degree(node); slot++) {
      neighbours.add(Integer.toString(graph.neighbour(node, slot)));
    }
    return ("{\"layer\":" + graph.layer(node))
        + (",\"position\":" + vector(graph.position(node)))
        + (",\"normal\":" + vector(graph.normal(node)))
        + (",\"neighbours\":" + neighbours)
        + (",\"up\":" + link(graph.up(node)))
        + (",\"down\":" + link(graph.down(node)) + "}");
  }

  private static String link(int node) {
    return node == Graph.NONE ? "null" : Integer.toString(node);
  }

  private static String vector(MazeVector value) {
    return "[" + number(value.x()) + "," + number(value.y()) + "," + number(value.z()) + "]";
  }

  /** Jackson's digits are the same on every JDK, and those of Float.toString are not. */
  private static String number(double value) {
    return NumberOutput.toString((float) value, true);
  }
}
