package dev.bustle.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GpuBackendTest {
  private static final String NO_CARD = "needs OpenGL 4.3";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"sand --size 96x54 --ticks 20", "automaton --ticks 20"})
  void theCardGivesTheProcessorsHash(String line) throws Exception {
    Outcome onCard =
        Outcome.bustle((Object[]) (line + " --headless --json --backend gpu").split(" "));
    assumeFalse(onCard.err().contains(NO_CARD), onCard.err());
    JsonNode host = Outcome.bustle((Object[]) (line + " --headless --json").split(" ")).json();

    assertThat(onCard.json().get("backend").asText()).isEqualTo("gpu");
    assertThat(onCard.json().get("gpu").asText()).isNotBlank();
    assertThat(onCard.json().get("hash")).isEqualTo(host.get("hash"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"crowd", "turret", "flock"})
  void otherSimulationsRefuseIt(String command) {
    Outcome.bustle(command, "--headless", "--backend", "gpu").assertRefused("only for sand");
  }

  /** With no vendor's file to read, EGL has no driver. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void aMachineWithoutComputeShadersIsRefused() throws Exception {
    Path said = folder.resolve("said.txt");
    ProcessBuilder run =
        Programs.java(
            Bustle.class.getName(), "sand", "--headless", "--size=8x8", "--blank", "--backend=gpu");
    run.environment().put("__EGL_VENDOR_LIBRARY_FILENAMES", folder.resolve("none").toString());

    int status = run.redirectErrorStream(true).redirectOutput(said.toFile()).start().waitFor();

    assertThat(Files.readString(said)).contains(NO_CARD).doesNotContain("\tat ");
    assertThat(status).isEqualTo(2);
  }
}
