package dev.bustle.reliability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What came of a program in a JVM of its own, which may have any heap, and may crash. */
record Child(int exitCode, String output) {
  /** Runs in a folder, with this JVM's class path and its {@code bustle.*} properties. */
  static Child run(Path folder, String flags, Class<?> main, Object... args)
      throws IOException, InterruptedException {
    List<Object> line = new ArrayList<>(List.of(flags.split(" ", -1)));
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("bustle."))
        .forEach(name -> line.add("-D" + name + "=" + System.getProperty(name)));
    line.add(main.getName());
    line.addAll(List.of(args));
    Path log = Files.createTempFile(folder, "child", ".log");
    ProcessBuilder builder = Programs.java(line.toArray()).directory(folder.toFile());
    builder.environment().keySet().removeAll(List.of("JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS"));
    Process process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(Long.getLong("bustle.minutes", 10), TimeUnit.MINUTES);
      String output = new String(Files.readAllBytes(log), UTF_8);
      assertThat(ended).as("ended, after printing:%n%s", output).isTrue();
      return new Child(process.exitValue(), output);
    } finally {
      process.destroyForcibly();
    }
  }

  String succeeded() {
    assertThat(exitCode).as("the exit code, after printing:%n%s%n", output).isZero();
    return output;
  }
}
