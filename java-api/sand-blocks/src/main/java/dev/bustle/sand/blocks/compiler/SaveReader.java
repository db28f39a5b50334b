package dev.bustle.sand.blocks.compiler;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.bustle.sand.Materials;
import dev.bustle.sand.SandFileException;
import java.util.List;

/** Finds the materials in a save: ours, which has a version, or the paper's bare array. */
public final class SaveReader {
  public static final int MAX_MEGABYTES = 8;
  public static final int MAX_DEPTH = 5000;

  private static final int VERSION = 1;

  /** Bounds the memory of a text made of tiny parts. Real blocks reach the size limit first. */
  private static final int MAX_TOKENS = 1_000_000;

  private static final ObjectReader JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                  .streamReadConstraints(
                      StreamReadConstraints.builder()
                          .maxNestingDepth(MAX_DEPTH)
                          .maxTokenCount(MAX_TOKENS)
                          .build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .reader();

  private SaveReader() {}

  public static List<Entry> entries(String json, String file) {
    JsonNode save = parse(json, file);
    JsonNode entries = save.isArray() ? save : materialsOf(save, file);
    if (entries.isEmpty()) {
      throw new SandFileException(file, "there are no materials in it. Add one in the editor.");
    }
    if (entries.size() > Materials.MAX_SIZE) {
      throw new SandFileException(
          file,
          "it has %s materials, and the limit is %s. Delete some."
              .formatted(entries.size(), Materials.MAX_SIZE));
    }
    if (!entries.valueStream().allMatch(Entry::fits)) {
      throw notASave(file);
    }
    return entries.valueStream().map(Entry::of).toList();
  }

  private static JsonNode parse(String json, String file) {
    if (json.length() > MAX_MEGABYTES << 20) {
      throw new SandFileException(
          file, "it is over the limit of %s MB. Delete some blocks.".formatted(MAX_MEGABYTES));
    }
    try {
      return JSON.readTree(json.startsWith("\uFEFF") ? json.substring(1) : json);
    } catch (StreamConstraintsException e) {
      throw new SandFileException(
          file,
          "it has too many parts. The limits are %s levels of JSON and %s tokens. Delete some blocks."
              .formatted(MAX_DEPTH, MAX_TOKENS));
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      throw new SandFileException(
          file,
          place.getLineNr(),
          "the JSON is damaged or cut short at column %s. Save it again from the editor."
              .formatted(place.getColumnNr()));
    }
  }

  private static JsonNode materialsOf(JsonNode save, String file) {
    JsonNode version = save.path("version");
    if (version.asDouble() > VERSION) {
      throw new SandFileException(
          file,
          "it is a save of version %s, and this Bustle reads up to version %s. Open it with a later Bustle."
              .formatted(Block.shortened(version.asText()), VERSION));
    }
    if (!save.path("materials").isArray()
        || !(version.isMissingNode() || version.asDouble() == 1)) {
      throw notASave(file);
    }
    return save.path("materials");
  }

  private static SandFileException notASave(String file) {
    return new SandFileException(
        file,
        "this is not a save of block programs, which lists materials that each have a \"blockly_workspace\". Choose a file that the editor saved.");
  }
}
