package dev.bustle.command;

import dev.bustle.ai.Axes;
import dev.bustle.ai.Flock;
import dev.bustle.backend.Backend;
import dev.bustle.flock.FlockPicture;
import dev.bustle.flock.FlockScene;
import dev.bustle.flock.Murmuration;
import dev.bustle.jobs.JobSystem;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "flock", description = "Simulate a flock.", sortOptions = false)
final class FlockCommand implements Callable<Integer> {
  private static final long USUAL_TICKS = 600;
  private static final Path DEFAULT_PICTURE = Path.of("flock.png");

  @Option(names = "--birds", paramLabel = "N", description = "Default: 10,000.")
  int birds = 10_000;

  @Option(names = "--flat", description = "Fly in two dimensions, not three.")
  boolean flat;

  @Mixin SimulationOptions options = new SimulationOptions();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    options.check();
    Refusal.unlessWithin("--birds", birds, 0, Flock.MAX_BIRDS);
    boolean bare = spec.commandLine().getParseResult().matchedArgs().isEmpty();
    Path png = bare ? DEFAULT_PICTURE : options.png;
    Backend backend = options.backend();
    try (JobSystem jobs = options.threads.start();
        OutputFile picture = png == null ? null : new OutputFile(png)) {
      Flock flock =
          Murmuration.start(jobs, birds, flat ? Axes.XZ : Axes.XYZ, options.seed, backend);
      TickTimes times = new TickTimes();
      if (!options.window("Flock", jobs, times::time, window -> new FlockScene(window, flock))) {
        simulate(flock, times);
      }
      if (picture != null) {
        ImageIO.write(FlockPicture.draw(flock), "png", picture);
        picture.save();
      }
      report(flock, jobs.threads(), times, png);
    }
    return 0;
  }

  private void simulate(Flock flock, TickTimes times) {
    long ticks = Objects.requireNonNullElse(options.ticks, USUAL_TICKS);
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () -> (double) flock.ticks() / ticks,
            () -> "tick " + flock.ticks())) {
      while (flock.ticks() < ticks) {
        times.time(() -> flock.step(Murmuration.DT));
        bar.update();
      }
    }
  }

  private void report(Flock flock, int threads, TickTimes times, @Nullable Path png) {
    RunSummary summary =
        new RunSummary(flock.settings().backend(), threads, flock.ticks(), flock.hash(), times);
    PrintWriter out = spec.commandLine().getOut();
    if (options.json) {
      out.println(summary.json().put("birds", flock.size()));
      return;
    }
    out.printf(Locale.ROOT, "%,d birds flew for %,d ticks%n", flock.size(), flock.ticks());
    out.println(summary.text());
    if (png != null) {
      out.println("picture " + png);
    }
  }
}
