package dev.bustle.command;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.NavMesh;
import dev.bustle.scenarios.Recorder;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.viewer.crowd.CrowdScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "crowd", description = "Simulate a crowd.", sortOptions = false)
final class CrowdCommand implements Callable<Integer> {
  private static final int TOWN_AGENTS = 10_000;
  private static final Path DEFAULT_PICTURE = Path.of("crowd.png");

  @Parameters(
      arity = "0..1",
      paramLabel = "LEVEL|SCENARIO",
      description = "A .wkt, .map or .mesh level, or a .toml scenario. Default: a town.")
  @Nullable Path input;

  @Option(
      names = "--agents",
      paramLabel = "N",
      description = "Default: 10,000, or one to 4 square metres of a level too small for that.")
  @Nullable Integer agents;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Override a value of the scenario, such as group.0.speed=1.5.")
  List<String> assignments = new ArrayList<>();

  @Option(
      names = "--trajectories",
      paramLabel = "FILE",
      description = "Write every agent's positions, as the text that PedPy reads.")
  @Nullable Path trajectories;

  @Option(names = "--every", paramLabel = "N", description = "Ticks to a frame. Default: 1.")
  int every = 1;

  @Mixin SimulationOptions options = new SimulationOptions();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    CommandLine command = spec.commandLine();
    Path png = command.getParseResult().matchedArgs().isEmpty() ? DEFAULT_PICTURE : options.png;
    check(png);
    Backend backend = options.backend();
    try (JobSystem jobs = options.threads.start()) {
      ScenarioRun run = scenario().start(jobs, options.seed, backend);
      TickTimes times = new TickTimes();
      boolean shown;
      try (Recorder rows =
              trajectories == null ? null : Recorder.trajectories(run, trajectories, every);
          Recorder picture = png == null ? null : Recorder.picture(run, png)) {
        List<Recorder> recorders = Stream.of(rows, picture).filter(Objects::nonNull).toList();
        shown = show(run, jobs, times, recorders);
        if (!shown) {
          simulate(run, times, recorders);
        }
        for (Recorder recorder : recorders) {
          recorder.save();
        }
      }
      CrowdSummary summary = new CrowdSummary(run, jobs.threads(), times);
      summary
          .warnings(!shown && options.ticks == null)
          .forEach(w -> command.getErr().println("bustle: " + w));
      command.getOut().println(options.json ? summary.json() : summary.text(png, trajectories));
    }
    return 0;
  }

  private void check(@Nullable Path png) throws IOException {
    options.check();
    Refusal.unlessWithin("--every", every, 1, Integer.MAX_VALUE);
    if (agents != null) {
      Refusal.unlessWithin("--agents", agents, 0, Crowd.MAX_AGENTS);
    }
    Refusal.unlessDifferent(input, png);
    Refusal.unlessDifferent(input, trajectories);
    Refusal.unlessDifferent(png, trajectories);
  }

  private Scenario scenario() {
    String[] changes = assignments.toArray(String[]::new);
    if (input == null) {
      return Scenario.town(agents == null ? TOWN_AGENTS : agents).with(changes);
    }
    if (!input.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
      NavMesh level = NavMesh.load(input);
      int roomFor = (int) Math.max(1, Math.min(TOWN_AGENTS, level.area() / 4));
      return Scenario.onLevel(level, agents == null ? roomFor : agents).with(changes);
    }
    Scenario scenario = Scenario.load(input, changes);
    if (agents != null && scenario.groups() > 1) {
      throw new Refusal(
          "%s has %s groups, and --agents does not say which to change. Use --set group.0.count=%s."
              .formatted(input, scenario.groups(), agents));
    }
    return agents == null ? scenario : scenario.with("group.0.count=" + agents);
  }

  private boolean show(ScenarioRun run, JobSystem jobs, TickTimes times, List<Recorder> recorders) {
    Consumer<Runnable> recorded =
        tick -> {
          times.time(tick);
          try {
            record(recorders);
          } catch (IOException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
          }
        };
    return options.window(
        "Crowd",
        jobs,
        recorded,
        window -> {
          if (trajectories != null) {
            window.playback().forbidRewinding();
          }
          return new CrowdScene(window, run);
        });
  }

  private static void record(List<Recorder> recorders) throws IOException {
    for (Recorder recorder : recorders) {
      recorder.record();
    }
  }

  private void simulate(ScenarioRun run, TickTimes times, List<Recorder> recorders)
      throws IOException {
    Long ticks = options.ticks;
    Crowd crowd = run.crowd();
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () -> ticks == null ? run.progress() : (double) crowd.ticks() / ticks,
            () -> "tick " + crowd.ticks() + ", " + CrowdSummary.arrivals(run))) {
      while (ticks == null ? !run.isFinished() : crowd.ticks() < ticks) {
        times.time(run::step);
        record(recorders);
        bar.update();
      }
    }
  }
}
