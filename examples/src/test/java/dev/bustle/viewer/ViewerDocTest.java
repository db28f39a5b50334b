package dev.bustle.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.DocSamples;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ViewerDocTest {
  @Test
  void theSampleDrawsItsBall(@TempDir Path folder) throws Exception {
    try {
      assertThat(Displays.offscreenOpenGl()).matches("\\d\\.\\d.* on .+");
    } catch (NoWindowException e) {
      Assumptions.abort("no OpenGL through EGL: " + e.getMessage());
    }
    String[] packages =
        Stream.of("", ".camera", ".draw", ".input")
            .map("dev.bustle.viewer"::concat)
            .toArray(String[]::new);
    assertThat(DocSamples.run("docs/viewer.md", folder, packages)).contains("pixel ffff922b");
  }
}
