package dev.bustle.command;

import dev.bustle.editor.EditorServer;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandFileException;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.BindException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "editor", description = "Make sand materials from blocks, in your browser.")
final class EditorCommand implements Callable<Integer> {
  /** Always the same where it is free, so that an open page finds a restarted server. */
  private static final int USUAL_PORT = 7263;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "0 takes any free one. Default: " + USUAL_PORT + " if it is free.")
  @Nullable Integer port;

  @Option(
      names = "--folder",
      paramLabel = "DIR",
      description = "Where your work is kept.%nDefault: ~/.local/share/bustle/editor.")
  Path folder = usualFolder();

  @Mixin Threads threads = new Threads();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    if (port != null) {
      Refusal.unlessWithin("--port", port, 0, 65_535);
    }
    try (JobSystem jobs = threads.start();
        EditorServer server = start(jobs)) {
      PrintWriter out = spec.commandLine().getOut();
      out.println("Open the editor in your browser: " + server.address());
      out.println("Your work is saved as you go, in " + folder + ". Press Ctrl+C to stop.");
      out.flush();
      server.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  private EditorServer start(JobSystem jobs) throws IOException {
    try {
      return EditorServer.start(jobs, port == null ? USUAL_PORT : port, folder, this::warn);
    } catch (BindException e) {
      if (port == null) {
        return EditorServer.start(jobs, 0, folder, this::warn);
      }
      throw new Refusal(e.getMessage() + " Give another --port, or leave it out.");
    } catch (SandFileException e) {
      throw new Refusal(
          e.getMessage() + " To start afresh, move that file away or give another --folder.");
    }
  }

  private void warn(String message) {
    spec.commandLine().getErr().println("bustle: " + message);
  }

  private static Path usualFolder() {
    String data = System.getenv().getOrDefault("XDG_DATA_HOME", "");
    Path home = Path.of(System.getProperty("user.home"), ".local", "share");
    return (data.isEmpty() ? home : Path.of(data)).resolve("bustle").resolve("editor");
  }
}
