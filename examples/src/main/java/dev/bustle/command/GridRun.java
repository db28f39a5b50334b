package dev.bustle.command;

import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandPicture;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What runs of sand and of automata share: the checks, the loop, the picture and the summary. */
final class GridRun {
  private static final long DEFAULT_TICKS = 600;

  final TickTimes times = new TickTimes();
  private final CommandLine command;
  private final SimulationOptions options;
  private final @Nullable Path save;
  private final @Nullable Path png;
  private long done;

  GridRun(CommandLine command, SimulationOptions options, @Nullable Path save) {
    this.command = command;
    this.options = options;
    this.save = save;
    boolean bare = command.getParseResult().matchedArgs().isEmpty();
    png = bare ? Path.of(command.getCommandName() + ".png") : options.png;
  }

  /** Refuses before the run what would fail after it. A save may replace its own input. */
  void check(@Nullable Path input, List<Path> mods) throws IOException {
    options.check();
    Refusal.unlessDifferent(input, png);
    Refusal.unlessDifferent(save, png);
    for (Path mod : mods) {
      Refusal.unlessDifferent(mod, png);
    }
    for (Path output : Stream.of(save, png).filter(Objects::nonNull).toList()) {
      // Opening a pipe to try it would end its reader's input.
      if (!output.toFile().exists() || output.toFile().isFile() || output.toFile().isDirectory()) {
        new OutputFile(output).close();
      }
    }
  }

  void headless(Runnable tick) {
    long ticks = Objects.requireNonNullElse(options.ticks, DEFAULT_TICKS);
    try (ProgressBar bar =
        new ProgressBar(command.getErr(), () -> (double) done / ticks, () -> "tick " + done)) {
      for (; done < ticks; done++) {
        times.time(tick);
        bar.update();
      }
    }
  }

  void draw(SandGrid grid) throws IOException {
    if (png != null) {
      SandPicture.save(grid, png);
    }
  }

  String text(String outcome, RunSummary summary) {
    String next = System.lineSeparator();
    return outcome
        + next
        + summary.text()
        + (png == null ? "" : next + "picture " + png)
        + (save == null ? "" : next + "saved " + save);
  }
}
