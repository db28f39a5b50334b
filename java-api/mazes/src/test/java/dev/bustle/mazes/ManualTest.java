package dev.bustle.mazes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final String PAGE = "docs/mazes.md";

  @Test
  @Timeout(120)
  void theSamplesPrintWhatThePageSays(@TempDir Path folder)
      throws IOException, InterruptedException {
    assertThat(DocSamples.run(PAGE, folder, "dev.bustle.mazes"))
        .isEqualToNormalizingNewlines(String.join("", DocSamples.blocks(PAGE, "text")));
  }
}
