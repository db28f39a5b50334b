package dev.bustle.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;

/**
 * An X server of a test's own, on which it runs the command and drives it with xdotool. The test
 * skips where those are missing. Give it a timeout: waits here have none.
 */
public final class VirtualDisplay implements AutoCloseable {
  private final Path folder;
  private final Path xdotool = Places.program("xdotool");
  private final Process server;
  private final int number;
  private Process command;
  private String window;

  /** The window fills a screen of this size, and the command works in the folder. */
  public VirtualDisplay(Path folder, int width, int height) throws IOException {
    this.folder = folder;
    String screen = width + "x" + height + "x24";
    String xvfb = Places.program("Xvfb").toString();
    server =
        new ProcessBuilder(
                xvfb, "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset")
            .redirectError(folder.resolve("xvfb.log").toFile())
            .start();
    number = Integer.parseInt(server.inputReader(UTF_8).readLine());
  }

  /** Starts the command, and waits for its window. */
  public void bustle(Object... arguments) throws Exception {
    List<String> line =
        Programs.java("-XX:+UseSerialGC", "-Dsun.jnu.encoding=UTF-8", "dev.bustle.command.Bustle")
            .command();
    Stream.of(arguments).map(String::valueOf).forEach(line::add);
    command =
        onDisplay(line)
            .redirectOutput(folder.resolve("out.txt").toFile())
            .redirectError(folder.resolve("err.txt").toFile())
            .start();
    window = "";
    while (window.isEmpty() && command.isAlive()) {
      Thread.sleep(200);
      window = xdotool("search", "--onlyvisible", "--name", "Bustle").strip();
    }
    Assumptions.assumeFalse(err().contains("no OpenGL"), err());
    if (window.isEmpty()) {
      awaitEnd();
    } else {
      xdotool("windowmove", window, 0, 0, "windowfocus", window);
    }
  }

  /** Runs xdotool, as in {@code xdotool("key", "F3")}, and returns what it prints. */
  public String xdotool(Object... arguments) throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of(xdotool.toString()));
    Stream.of(arguments).map(String::valueOf).forEach(line::add);
    Process run = onDisplay(line).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(run.getInputStream().readAllBytes(), UTF_8);
    run.waitFor();
    return output;
  }

  /** Drags with button 1, 2 or 3: left, middle or right. */
  public void drag(int button, int x0, int y0, int x1, int y1) throws Exception {
    // Within one slow frame, a panel that a key has just hidden would still take the click.
    screenshot();
    xdotool("mousemove", x0, y0, "mousedown", button, "mousemove", x1, y1, "mouseup", button);
  }

  public void drop(Path file) throws IOException {
    try (FileDragger dragger = new FileDragger(number)) {
      dragger.drop(file, window());
    }
  }

  /** Presses F12 and returns the picture. All earlier input has been obeyed by then. */
  public BufferedImage screenshot() throws Exception {
    List<Path> before = screenshots();
    xdotool("key", "F12");
    await(() -> screenshots().size() > before.size());
    Path file = screenshots().stream().filter(f -> !before.contains(f)).findAny().orElseThrow();
    return ImageIO.read(file.toFile());
  }

  /** Waits for a condition, and fails if the command ends first. */
  public void await(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      assertThat(command.isAlive()).as("the command runs; it said: %s", err()).isTrue();
      Thread.sleep(100);
    }
  }

  /** Closes the window, and returns what {@link #awaitEnd} does. */
  public String quit() throws Exception {
    xdotool("key", "ctrl+q");
    return awaitEnd();
  }

  /** Requires the command to end well, and returns its standard output. */
  public String awaitEnd() throws Exception {
    int exitCode = command.waitFor();
    assertThat(exitCode).as(err()).isZero();
    return Files.readString(folder.resolve("out.txt"));
  }

  public String err() throws IOException {
    return Files.readString(folder.resolve("err.txt"));
  }

  /** Returns the X id of the command's window. */
  public int window() {
    return Integer.parseInt(window);
  }

  private List<Path> screenshots() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(f -> f.getFileName().toString().matches("bustle-.*\\.png")).toList();
    }
  }

  private ProcessBuilder onDisplay(List<String> line) {
    ProcessBuilder builder = new ProcessBuilder(line).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(List.of("BUSTLE_HEADLESS", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
    environment.put("DISPLAY", ":" + number);
    environment.put("XDG_CONFIG_HOME", folder.toString());
    environment.put("LP_NUM_THREADS", "1");
    // Keeps the tests quiet on a machine that has speakers.
    environment.put("ALSOFT_DRIVERS", "null");
    return builder;
  }

  @Override
  public void close() {
    if (command != null) {
      command.destroyForcibly().onExit().join();
    }
    server.destroy();
    server.onExit().join();
  }
}
