package dev.bustle.mazes.file;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeVector;
import dev.bustle.mazes.carve.Carving;
import dev.bustle.mazes.graph.Graph;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a saved maze as a stream. Keys may come in any order, and unknown ones are skipped. */
public final class JsonReader {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxDocumentLength(2L << 30)
                  .maxNestingDepth(64)
                  .build())
          .build();
  private static final List<String> MAZE_KEYS =
      List.of("version", "start", "goal", "passages", "nodes");
  private static final List<String> NODE_KEYS =
      List.of("layer", "position", "normal", "neighbours", "up", "down");

  private interface ValueReader {
    void read(String key) throws IOException;
  }

  private final JsonParser in;
  private final Damage damage;
  private final Draft draft = new Draft();
  private final Graph graph = draft.graph;
  private int layerStart;

  private JsonReader(JsonParser in, Damage damage) {
    this.in = in;
    this.damage = damage;
  }

  /** An exception's message has the file, the line, the problem and its remedy. */
  public static Carving read(Path file) throws IOException {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new IOException(file + ": There is no such file to read. Check the path.");
    }
    Damage damage = new Damage(file);
    try (InputStream bytes = Files.newInputStream(file);
        JsonParser in = JSON.createParser(bytes)) {
      return new DraftCheck(new JsonReader(in, damage).read(), damage).maze();
    } catch (CharConversionException e) {
      throw damage.at(1, "The file is not text");
    }
  }

  private Draft read() throws IOException {
    try {
      in.nextToken();
      object("A saved maze", MAZE_KEYS, this::mazeValue);
      require(in.nextToken() == null, "The file goes on after the maze");
      return draft;
    } catch (StreamConstraintsException e) {
      throw damage.at(line(), "The file is over 2 GB, nests over 64 deep, or has an endless value");
    } catch (JsonProcessingException e) {
      String cause =
          e.getOriginalMessage().replaceFirst("(?s)\\s*(:|\\(for |\\(start marker).*", "");
      throw damage.at(in.currentLocation().getLineNr(), "This is not valid JSON (" + cause + ")");
    }
  }

  private void mazeValue(String key) throws IOException {
    switch (key) {
      case "version" -> version();
      case "start" -> draft.start = new Draft.End(index(key), line());
      case "goal" -> draft.goal = new Draft.End(index(key), line());
      case "passages" -> passages();
      default -> nodes();
    }
  }

  private void version() throws IOException {
    int version = index("version");
    require(version > 0, "Versions start at 1");
    if (version > JsonWriter.VERSION) {
      throw damage.refusal(
          line(),
          "It has version %s, and this Bustle reads up to %s. Open it with a later Bustle."
              .formatted(version, JsonWriter.VERSION));
    }
  }

  private void passages() throws IOException {
    String form = "\"passages\" must be a list of pairs of nodes";
    require(in.hasToken(JsonToken.START_ARRAY), form);
    draft.passagesLine = line();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      require(in.hasToken(JsonToken.START_ARRAY), form);
      requireRoom(draft.passageLines.size(), Maze.MAX_NODES, "passages");
      draft.passageLines.add(line());
      for (int end = 0; end < 2; end++) {
        require(in.nextToken() != JsonToken.END_ARRAY, form);
        draft.passageEnds.add(index("passages"));
      }
      require(in.nextToken() == JsonToken.END_ARRAY, form);
    }
  }

  private void nodes() throws IOException {
    require(in.hasToken(JsonToken.START_ARRAY), "\"nodes\" must be a list");
    int count = 0;
    while (in.nextToken() != JsonToken.END_ARRAY) {
      requireRoom(count, Maze.MAX_NODES, "nodes");
      if (count == graph.nodes()) {
        graph.resize(Math.min(Maze.MAX_NODES, 2 * count + 64));
      }
      node(count++);
    }
    require(count > 0, "There are no nodes");
    graph.resize(count);
    graph.addLayer(count - layerStart);
  }

  private void node(int node) throws IOException {
    draft.nodeLines.add(line());
    object(
        "A node",
        NODE_KEYS,
        key -> {
          switch (key) {
            case "layer" -> layer(node, index(key));
            case "position" -> graph.place(node, vector(key), graph.normal(node));
            case "normal" -> graph.place(node, graph.position(node), vector(key));
            case "up" -> graph.setUp(node, link(key));
            case "down" -> graph.setDown(node, link(key));
            default -> neighbours(node);
          }
        });
  }

  private void layer(int node, int layer) throws IOException {
    if (layer != graph.layers()) {
      require(
          node > 0 && layer == graph.layers() + 1, "Nodes must be listed layer by layer, from 0");
      requireRoom(layer, MazeSettings.MAX_LAYERS, "layers");
      graph.addLayer(node - layerStart);
      layerStart = node;
    }
  }

  private void neighbours(int node) throws IOException {
    require(in.hasToken(JsonToken.START_ARRAY), "\"neighbours\" must be a list");
    while (in.nextToken() != JsonToken.END_ARRAY) {
      requireRoom(graph.degree(node), Graph.MAX_NEIGHBOURS, "neighbours");
      graph.addNeighbour(node, index("neighbours"));
    }
  }

  private void object(String subject, List<String> keys, ValueReader values) throws IOException {
    int line = line();
    if (!in.hasToken(JsonToken.START_OBJECT)) {
      throw damage.at(line, subject + " must be a JSON object");
    }
    List<String> missing = new ArrayList<>(keys);
    for (String key = in.nextFieldName(); key != null; key = in.nextFieldName()) {
      in.nextToken();
      if (missing.remove(key)) {
        values.read(key);
      } else {
        in.skipChildren();
      }
    }
    if (!missing.isEmpty()) {
      throw damage.at(line, subject + " needs \"" + missing.get(0) + "\", and this has none");
    }
  }

  private MazeVector vector(String key) throws IOException {
    float[] values = new float[3];
    int count = 0;
    if (in.hasToken(JsonToken.START_ARRAY)) {
      while (in.nextToken().isNumeric() && count < values.length) {
        values[count++] = in.getFloatValue();
      }
    }
    if (count < values.length || !in.hasToken(JsonToken.END_ARRAY)) {
      throw damage.at(line(), "\"" + key + "\" must be a list of three numbers");
    }
    return new MazeVector(values[0], values[1], values[2]);
  }

  private int link(String key) throws IOException {
    return in.hasToken(JsonToken.VALUE_NULL) ? Graph.NONE : index(key);
  }

  private int index(String key) throws IOException {
    double value = in.currentToken().isNumeric() ? in.getDoubleValue() : -1;
    if (value < 0 || value != (int) value) {
      throw damage.at(line(), "\"" + key + "\" takes whole numbers from 0 to " + Integer.MAX_VALUE);
    }
    return (int) value;
  }

  private void requireRoom(int count, int limit, String things) throws IOException {
    if (count >= limit) {
      throw damage.at(line(), "There are more " + things + " than the limit of " + limit);
    }
  }

  private void require(boolean condition, String problem) throws IOException {
    if (!condition) {
      throw damage.at(line(), problem);
    }
  }

  private int line() {
    return Math.max(1, in.currentTokenLocation().getLineNr());
  }
}
