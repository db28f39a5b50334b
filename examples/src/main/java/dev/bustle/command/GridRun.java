package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobFailedException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandPicture;
import dev.bustle.sand.gpu.GpuException;
import dev.bustle.sand.gpu.SandGpu;
import dev.bustle.support.OutputFile;
import dev.bustle.viewer.Window;
import dev.bustle.viewer.sand.OnCard;
import dev.bustle.viewer.sand.Playground;
import dev.bustle.viewer.sand.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What runs of sand and of automata share: the checks, the loop, the picture and the summary. */
final class GridRun {
  private static final long DEFAULT_TICKS = 600;

  private final TickTimes times = new TickTimes();
  private final CommandLine command;
  private final SimulationOptions options;
  private final @Nullable Path save;
  private final @Nullable Path png;
  private Consumer<Runnable> aroundTick = times::time;
  private UnaryOperator<Window> shown = UnaryOperator.identity();
  private long done;
  private boolean headless;
  private @Nullable String card;

  GridRun(CommandLine command, SimulationOptions options, @Nullable Path save) {
    this.command = command;
    this.options = options;
    this.save = save;
    options.takesGpu = true;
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

  /** Reloads these plugins between ticks. */
  void use(PluginRun plugins) {
    aroundTick = plugins.before(times::time);
    shown = plugins::shownIn;
  }

  /** Runs in a window if it can, and otherwise headless. */
  void play(String name, JobSystem jobs, Playground playground) {
    if (options.backend == SimulationOptions.BackendName.GPU) {
      playOnCard(name, jobs, playground);
    } else if (!options.window(
        name, jobs, aroundTick, window -> new Sandbox(shown.apply(window), playground))) {
      headless(playground::step);
    }
  }

  private void playOnCard(String name, JobSystem jobs, Playground playground) {
    try {
      if (!options.window(
          name,
          jobs,
          aroundTick,
          window -> onCard(OnCard.cardOf(window), playground).sandbox(shown.apply(window)))) {
        try (SandGpu gpu = SandGpu.open()) {
          headless(onCard(gpu, playground)::step);
        }
      }
    } catch (GpuException | JobFailedException e) {
      Throwable cause = e instanceof JobFailedException ? e.getCause() : e;
      throw cause instanceof GpuException ? new Refusal("--backend gpu: " + cause.getMessage()) : e;
    }
  }

  private OnCard onCard(SandGpu gpu, Playground playground) {
    card = gpu.name();
    return new OnCard(gpu, playground);
  }

  RunSummary summary(JobSystem jobs, Playground playground) {
    Backend host = playground.grid().backend();
    String backend = card == null ? host.name() : "gpu";
    return new RunSummary(
        backend, host.isa(), jobs.threads(), playground.ticks(), playground.hash(), times);
  }

  ObjectNode json(RunSummary summary) {
    return card == null ? summary.json() : summary.json().put("gpu", card);
  }

  boolean wasHeadless() {
    return headless;
  }

  private void headless(Runnable tick) {
    headless = true;
    long ticks = Objects.requireNonNullElse(options.ticks, DEFAULT_TICKS);
    try (ProgressBar bar =
        new ProgressBar(command.getErr(), () -> (double) done / ticks, () -> "tick " + done)) {
      for (; done < ticks; done++) {
        aroundTick.accept(tick);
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
        + (card == null ? "" : next + "card " + card)
        + (png == null ? "" : next + "picture " + png)
        + (save == null ? "" : next + "saved " + save);
  }
}
