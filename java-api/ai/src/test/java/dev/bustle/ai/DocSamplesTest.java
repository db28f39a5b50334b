package dev.bustle.ai;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocSamplesTest {
  private static final String PAGE = "docs/ai.md";

  @Test
  void theSamplesPrintWhatThePageSays(@TempDir Path folder)
      throws IOException, InterruptedException {
    Files.writeString(folder.resolve("sentry.xml"), DocSamples.blocks(PAGE, "xml").get(0));

    String printed =
        DocSamples.run(
            PAGE, folder, "dev.bustle.ai", "dev.bustle.entities", "static dev.bustle.ai.Behaviour");

    assertThat(printed.lines())
        .containsSubsequence(
            "at (8.0, 0.0, 0.0), moving (0.0, 0.0, 0.0)",
            "birds: 2000",
            "fear: 0.25",
            "[flee, run]",
            "[sequence / sleep 1 s]",
            "fired at 12.0",
            "same again: true");
  }
}
