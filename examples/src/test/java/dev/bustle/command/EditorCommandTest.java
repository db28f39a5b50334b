package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.Programs;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class EditorCommandTest {
  @TempDir Path folder;

  @Test
  void itPrintsAnAddressThatAnswersAndHoldsItsPort() throws Exception {
    ProcessBuilder command = Programs.java(Bustle.class.getName(), "editor", "--port", 0);
    command.environment().put("XDG_DATA_HOME", folder.toString());
    Process editor = command.start();
    try {
      String line = editor.inputReader(UTF_8).readLine();
      URI address = URI.create(line.substring(line.indexOf("http://127.0.0.1:")));
      var connection = (HttpURLConnection) address.resolve("none").toURL().openConnection();
      assertThat(connection.getResponseCode()).isEqualTo(404);
      assertThat(folder.resolve("bustle/editor")).isDirectory();
      bustle("editor", "--folder", folder, "--port", address.getPort())
          .assertRefused("port " + address.getPort() + " cannot be used");
    } finally {
      editor.destroyForcibly().waitFor();
    }
  }

  @Test
  void badUsageIsRefusedAndLaterWorkIsLeftAlone() throws IOException {
    bustle("editor", "--port", 65_536).assertRefused("must be from 0 to 65535");
    String later = "{\"version\":2,\"materials\":[]}";
    Path file = Files.writeString(folder.resolve("materials.json"), later);
    bustle("editor", "--folder", file).assertRefused("this folder cannot be made");
    bustle("editor", "--folder", folder).assertRefused("version 2");
    assertThat(file).hasContent(later);
  }
}
