package dev.bustle.editor;

import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A server in a process of its own, which the browser's tests can kill. It ends with its input. */
public final class ServerMain {
  private ServerMain() {}

  public static void main(String[] args) throws IOException {
    int port = Integer.parseInt(args[0]);
    Consumer<String> warnings = System.err::println;
    try (JobSystem jobs = JobSystem.create(1);
        EditorServer server = EditorServer.start(jobs, port, Path.of(args[1]), warnings)) {
      System.out.println(server.address());
      System.in.readAllBytes();
    }
  }
}
