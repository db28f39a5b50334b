package dev.bustle.command;

import dev.bustle.jobs.JobSystem;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag of every command that runs jobs. */
final class Threads {
  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  @Nullable Integer count;

  JobSystem start() {
    try {
      return count == null ? JobSystem.create() : JobSystem.create(count);
    } catch (IllegalArgumentException e) {
      throw new Refusal("--threads: " + e.getMessage());
    }
  }
}
