package dev.bustle.editor;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;

/** Small saves, written out by hand. */
public final class Saves {
  private Saves() {}

  public static String of(String... entries) {
    return Stream.concat(Stream.of(still("Empty")), Stream.of(entries))
        .collect(joining(",", "{\"version\":1,\"materials\":[", "]}"));
  }

  public static String still(String name) {
    return entry(name, "");
  }

  /** Swaps with the cell below, whatever it is. */
  public static String falling(String name) {
    return entry(
        name,
        """
        "THEN":{"block":{"type":"swap","id":"fall","inputs":{"OTHER":
          {"shadow":{"type":"direction","id":"down","fields":{"DIRECTION":"DOWN"}}}}}}""");
  }

  private static String entry(String name, String inputs) {
    return """
    {"display_name":"%s","blockly_workspace":{"blocks":{"blocks":[{"type":"particle_base",
      "id":"top","fields":{"NAME":"%s","COLOR":"#000000","COLOR2":"#ffffff"},"inputs":{%s}}]}}}"""
        .formatted(name, name, inputs);
  }
}
