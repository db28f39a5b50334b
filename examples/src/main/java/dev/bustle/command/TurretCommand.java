package dev.bustle.command;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.support.OutputFile;
import dev.bustle.turret.TurretGame;
import dev.bustle.turret.drawing.TurretPicture;
import dev.bustle.viewer.turret.TurretScene;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "turret", description = "Play the turret game, on entities.", sortOptions = false)
final class TurretCommand implements Callable<Integer> {
  private static final int MAX_ENEMIES = 10_000_000;
  private static final Path DEFAULT_PICTURE = Path.of("turret.png");

  @Option(names = "--enemies", paramLabel = "N", description = "Default: 1,000.")
  int enemies = 1000;

  @Mixin SimulationOptions options = new SimulationOptions().takingPlugins();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    CommandLine command = spec.commandLine();
    Path png = command.getParseResult().matchedArgs().isEmpty() ? DEFAULT_PICTURE : options.png;
    options.check();
    Refusal.unlessWithin("--enemies", enemies, 0, MAX_ENEMIES);
    Backend backend = options.backend();
    try (JobSystem jobs = options.threads.start();
        World world = World.create(jobs);
        OutputFile file = png == null ? null : new OutputFile(png)) {
      TurretGame game = new TurretGame(world, enemies, options.seed);
      TickTimes times = new TickTimes();
      TurretPicture picture = new TurretPicture();
      Consumer<Runnable> recorded =
          tick -> {
            times.time(tick);
            if (file != null) {
              picture.record(world);
            }
          };
      try (PluginRun plugins = PluginRun.of(options, world)) {
        Consumer<Runnable> live = plugins.before(recorded);
        if (!options.window(
            "Turret",
            jobs,
            live,
            window -> new TurretScene(plugins.shownIn(window), world, game))) {
          play(world, game, live);
        }
      }
      RunSummary summary =
          new RunSummary(backend, jobs.threads(), world.ticks(), world.hash(), times);
      String report = options.json ? json(summary, game).toString() : text(summary, game);
      if (file != null) {
        if (options.ticks == null) {
          picture.rewindToClimax(world);
        }
        picture.write(world, game, file);
        file.save();
        report += options.json ? "" : "%npicture %s, of tick %s".formatted(png, world.ticks());
      }
      command.getOut().println(report);
    }
    return 0;
  }

  private void play(World world, TurretGame game, Consumer<Runnable> recorded) {
    Long ticks = options.ticks;
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () -> ticks == null ? progress(game) : (double) world.ticks() / ticks,
            () -> "tick " + world.ticks() + ", " + score(game))) {
      while (ticks == null ? outcome(game).equals("running") : world.ticks() < ticks) {
        recorded.accept(() -> world.update(TurretGame.DT));
        bar.update();
      }
    }
  }

  private double progress(TurretGame game) {
    return 1
        - Math.min(
            (double) game.enemies() / Math.max(1, enemies),
            (double) game.turretHealth() / TurretGame.TURRET_HEALTH);
  }

  private static String outcome(TurretGame game) {
    return game.turretHealth() == 0 ? "lost" : game.enemies() == 0 ? "won" : "running";
  }

  private String score(TurretGame game) {
    return String.format(
        Locale.ROOT,
        "%,d of %,d enemies left, turret health %d",
        game.enemies(),
        enemies,
        game.turretHealth());
  }

  private ObjectNode json(RunSummary summary, TurretGame game) {
    ObjectNode json = summary.json();
    json.put("enemies", enemies);
    json.put("enemies_left", game.enemies());
    json.put("turret_health", game.turretHealth());
    json.put("outcome", outcome(game));
    return json;
  }

  private String text(RunSummary summary, TurretGame game) {
    return String.format(
        Locale.ROOT,
        "%s after %.1f simulated seconds (%,d ticks): %s%n%s",
        outcome(game),
        summary.ticks() * TurretGame.DT,
        summary.ticks(),
        score(game),
        summary.text());
  }
}
