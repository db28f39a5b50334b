package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.DocSamples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  @Test
  void theSamplesPrintWhatTheManualShows(@TempDir Path folder) throws Exception {
    String page = "docs/entities.md";
    assertThat(DocSamples.run(page, folder, "dev.bustle.entities"))
        .isEqualToNormalizingNewlines(String.join("", DocSamples.blocks(page, "text")));
  }
}
