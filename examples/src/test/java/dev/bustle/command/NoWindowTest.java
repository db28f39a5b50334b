package dev.bustle.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the command does where no window can open, each time in a JVM of its own. */
@Timeout(120)
class NoWindowTest {
  private static final String HALL = Places.projectFile("examples/scenarios/hall.toml").toString();

  @TempDir Path folder;

  private Outcome bustle(String flag, String... arguments) throws Exception {
    Path err = folder.resolve("err.txt");
    ProcessBuilder builder = Programs.java(flag, Bustle.class.getName());
    builder.command().addAll(List.of(arguments));
    builder.directory(folder.toFile()).redirectError(err.toFile());
    builder.environment().remove("BUSTLE_HEADLESS");
    builder.environment().put("DISPLAY", "not a display");
    Process run = builder.start();
    String out = new String(run.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(run.waitFor(), out, Files.readString(err));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aDisplayThatIsGoneCostsOneLine() throws Exception {
    Outcome outcome = bustle("-ea", "crowd", HALL, "--ticks", "5", "--json");
    assertThat(outcome.json().get("ticks").intValue()).isEqualTo(5);
    assertThat(outcome.err()).hasLineCount(1).contains("no OpenGL", "headless");
  }

  @Test
  void aHeadlessRunLoadsNoOpenGl() throws Exception {
    bustle("-Xlog:class+load:classes.txt", "crowd", HALL, "--ticks", "5", "--json", "--headless")
        .json();
    assertThat(folder.resolve("classes.txt"))
        .content()
        .contains("dev.bustle.navigation.Crowd")
        .doesNotContain("org.lwjgl.", "imgui.");
  }
}
