package dev.bustle.reliability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What editors, Windows and web pages do to any text changes no result, in any format. */
class TextVariantsTest {
  @TempDir Path folder;

  static Stream<Format> textFormats() {
    return Format.ALL.stream()
        .filter(format -> !format.sample().matches(".*\\.(navmesh|crowd|world|sand|png|jar|rec)"));
  }

  @ParameterizedTest
  @MethodSource("textFormats")
  void theResultIsThatOfTheCleanFile(Format format) throws IOException {
    Samples.copyTo(folder);
    Path file = folder.resolve(format.sample());
    String text = Files.readString(file);
    Object expected = format.use().of(file);
    Map<String, String> variants =
        Map.of(
            "Notepad's",
            "\uFEFF" + text.replace("\n", "\r\n"),
            "loose lines",
            "\n" + text.replace("\n", " \t\n\n"),
            "no last line end",
            text.strip(),
            // A maze is streamed, and too long to be copied from a page.
            "no-break spaces",
            format.sample().equals("maze.json") ? text : text.replace(' ', '\u00A0'));
    for (Map.Entry<String, String> variant : variants.entrySet()) {
      Files.writeString(file, variant.getValue());
      assertThat(format.use().of(file)).as(variant.getKey()).isEqualTo(expected);
    }
  }

  @Test
  void controlsMayHaveCommentsAndALastComma() throws IOException {
    String text = "// mine\n{\"version\": 1, \"actions\": {\"Fire\": [\"G\",],}}";
    Path file = Files.writeString(folder.resolve("controls.json"), text);
    assertThat(Format.of("controls.json").use().of(file)).hasToString("[G]");
  }
}
