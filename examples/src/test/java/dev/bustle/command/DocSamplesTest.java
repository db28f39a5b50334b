package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the Java samples of a page, in their order, as one program. */
@Timeout(120)
class DocSamplesTest {
  private static final Pattern SAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final String PROGRAM =
      """
      import dev.bustle.backend.*;
      import dev.bustle.jobs.*;
      import dev.bustle.navigation.*;
      import java.nio.*;
      import java.nio.file.*;
      import java.util.*;

      class Samples {
        static final JobSystem jobs = JobSystem.create();

        public static void main(String[] args) throws Exception {
      %s
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "README.md, 2.0",
    "docs/levels.md, m by way of",
    "docs/crowds.md, ARRIVED after 29 s",
    "docs/crowds.md, same again: true"
  })
  void theSamplesRun(String page, String expected) throws IOException, InterruptedException {
    String text = Files.readString(Path.of(System.getProperty("bustle.root"), page));
    List<String> samples = SAMPLE.matcher(text).results().map(match -> match.group(1)).toList();
    Files.writeString(folder.resolve("Samples.java"), PROGRAM.formatted(String.join("", samples)));
    Files.writeString(folder.resolve("town.wkt"), "POLYGON ((0 0, 50 0, 50 10, 0 10, 0 0))");
    Files.writeString(folder.resolve("town.scen"), "version 1\n0 town 50 10 2 3 40 5 38\n");

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process run =
        new ProcessBuilder(
                java, "-ea", "-cp", System.getProperty("java.class.path"), "Samples.java")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(run.waitFor()).as(output).isZero();
    assertThat(output).contains(expected);
  }
}
