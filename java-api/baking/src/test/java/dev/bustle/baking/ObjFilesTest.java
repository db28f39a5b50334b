package dev.bustle.baking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjFilesTest {
  /** An L of 27 square metres, as one face that a fan from its first corner would overfill. */
  private static final String HALL =
      "v 6 0 3\nv 6 0 0\nv 0 0 0\nv 0 0 6\nv 3 0 6\nv 3 0 3\nf 1 2 3 4 5 6\n";

  @TempDir Path folder;

  @Test
  void aFileMeansTheSameHoweverItWasSaved() throws IOException {
    for (String text :
        List.of(
            HALL,
            "\uFEFF" + HALL.replace("\n", "\r\n\r\n"),
            HALL.replace('\n', '\r').replace(" ", " \t\u00A0").toUpperCase(Locale.ROOT),
            "The hall\n# by hand\nmtllib a.mtl\no hall\nvt 0 0\nvn 0 1 0\n" + HALL + "l 1 2",
            HALL.replace("f 1 2 3 4 5 6", "f -6/1/1 2//1 3/1 \\\n 4 5 -1 # one face"),
            HALL.replace("v 6 0 3", "v +6.0e0 -0 3. 0.5 0.5 0.5"))) {
      assertThat(load(text).area()).as(text).isCloseTo(27, within(1e-3));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v 0 0 6|v 0 0|line 4: The vertex lacks",
        "v 0 0 6|v 0 0 6,5|line 4: Found \"6,5\"",
        "f 1 2|f 0 2|line 7: The face uses vertex 0",
        "5 6|5 7|line 7: The face uses vertex 7, but 6",
        "f 1 2 3 4|f|line 7: A face needs 3",
        "f 1|l 1|no faces",
        "v 0 0 6|v 0 0 1e300|over the limit of 32,000 m",
      })
  void aFaultIsNamedWithItsLine(String good, String bad, String message) {
    assertThatThrownBy(() -> load(HALL.replace(good, bad)))
        .isInstanceOf(LevelException.class)
        .hasMessageContaining("hall.OBJ")
        .hasMessageContaining(message);
  }

  @Test
  void theManualsSamplesRun() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("castle.obj"), HALL);
    DocSamples.run("docs/baking.md", folder, "dev.bustle.navigation", "dev.bustle.baking");
    assertThat(NavMesh.load(folder.resolve("castle.navmesh")).area()).isCloseTo(27, within(1e-3));
  }

  private NavMesh load(String text) throws IOException {
    return NavMesh.load(Files.writeString(folder.resolve("hall.OBJ"), text));
  }
}
