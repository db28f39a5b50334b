package dev.bustle.viewer.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.support.InputFile;
import dev.bustle.support.Messages;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The bindings that a player has changed in one window, as JSON. */
public record ControlsFile(Path path) {
  private static final int VERSION = 1;
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .build();

  public static ControlsFile of(String window) {
    String config = System.getenv().getOrDefault("XDG_CONFIG_HOME", "");
    Path folder =
        config.isEmpty() ? Path.of(System.getProperty("user.home"), ".config") : Path.of(config);
    return new ControlsFile(folder.resolve("bustle").resolve(window + "-controls.json"));
  }

  Map<String, List<String>> read() throws IOException {
    try {
      return Files.exists(path)
          ? bindings(JSON.readTree(InputFile.text(path, 1)))
          : new TreeMap<>();
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ":" + at.getLineNr();
      throw new IOException(path + line + ": This is not JSON. Mend or delete the file.", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(Messages.tidy(path + ": " + e.getMessage()), e);
    }
  }

  private static Map<String, List<String>> bindings(JsonNode root) throws IOException {
    if (root.path("version").asDouble() > VERSION) {
      throw new IOException("It is of a later version. Use a later Bustle, or delete the file.");
    }
    if (root.path("version").asInt() != VERSION || !root.path("actions").isObject()) {
      throw new IOException(
          "It needs \"version\": " + VERSION + " and a table of \"actions\". Mend or delete it.");
    }
    Map<String, List<String>> bindings = new TreeMap<>();
    for (Map.Entry<String, JsonNode> action : root.path("actions").properties()) {
      JsonNode bound = action.getValue();
      Stream<JsonNode> names = bound.isArray() ? bound.valueStream() : Stream.of(bound);
      bindings.put(action.getKey(), names.map(name -> Controls.checked(name.asText())).toList());
    }
    return bindings;
  }

  void write(Map<String, List<String>> bindings) throws IOException {
    ObjectNode root = JSON.createObjectNode().put("version", VERSION);
    root.set("actions", JSON.valueToTree(bindings));
    Files.createDirectories(path.toAbsolutePath().getParent());
    OutputFile.replace(path, (root.toPrettyString() + "\n").getBytes(UTF_8));
  }
}
