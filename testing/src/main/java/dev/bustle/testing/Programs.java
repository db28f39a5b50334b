package dev.bustle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs other programs for tests. */
public final class Programs {
  private Programs() {}

  /** Runs a program on the search path as {@link #outputOf} does, or skips the test. */
  public static String run(String program, Object... arguments)
      throws IOException, InterruptedException {
    return outputOf(command(List.of(Places.program(program).toString()), arguments));
  }

  /** Describes another JVM on this class path, which starts quickly. */
  public static ProcessBuilder java(Object... arguments) {
    return command(
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-Djava.awt.headless=true",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path")),
        arguments);
  }

  /** Runs a process, requires it to succeed, and returns what it prints on either stream. */
  public static String outputOf(ProcessBuilder process) throws IOException, InterruptedException {
    Process run = process.redirectErrorStream(true).start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, run.waitFor(), output);
    return output;
  }

  private static ProcessBuilder command(List<String> start, Object... arguments) {
    List<String> line = new ArrayList<>(start);
    Stream.of(arguments).map(String::valueOf).forEach(line::add);
    return new ProcessBuilder(line);
  }
}
