package dev.bustle.command;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Recording;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.drawing.Highlight;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.window.PolarityScene;
import dev.bustle.support.NearMiss;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "polarity", description = "Play Polarity, a shooter for two.", sortOptions = false)
final class PolarityCommand implements Callable<Integer> {
  private static final Path DEFAULT_PICTURE = Path.of("polarity.png");
  private static final int MAX_RETRIES = 1000;

  /** With no window and no --ticks, a try that has not ended after half an hour is given up. */
  private static final int LONGEST_TRY_TICKS = 30 * 60 * Arena.TICKS_PER_SECOND;

  @Option(
      names = "--level",
      paramLabel = "NAME",
      description = "Skip the menu and play this level, by name or number.")
  @Nullable String level;

  @Option(names = "--list", description = "Print the levels' names.")
  boolean list;

  @Option(names = "--bots", description = "Let bots fly both ships.")
  boolean bots;

  @Option(names = "--bot", paramLabel = "1|2", description = "Let a bot fly this ship.")
  List<Integer> botShips = new ArrayList<>();

  @Option(
      names = "--retries",
      paramLabel = "N",
      description = "With no window, go back to the checkpoint up to N times. Default: 0.")
  int retries;

  @Option(names = "--record", paramLabel = "FILE", description = "Save every move of the game.")
  @Nullable Path record;

  @Option(names = "--replay", paramLabel = "FILE", description = "Play a recorded game again.")
  @Nullable Path replay;

  @Mixin SimulationOptions options = new SimulationOptions().takingPlugins();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    if (list) {
      printLevels();
      return 0;
    }
    if (spec.commandLine().getParseResult().matchedArgs().isEmpty() && !options.wantsWindow()) {
      bots = true;
      options.png = DEFAULT_PICTURE;
    }
    check();
    Level first = level == null ? Level.PATROLS : levelNamed(level);
    Recording recording = replay == null ? null : loadReplay(replay);
    Backend backend = options.backend();
    try (JobSystem jobs = options.threads.start();
        World world = World.create(jobs);
        OutputFile png = options.png == null ? null : new OutputFile(options.png);
        OutputFile moves = record == null ? null : new OutputFile(record)) {
      Game game = new Game(world, recording == null ? options.seed : recording.seed(), backend);
      Highlight highlight = png == null ? null : new Highlight(game);
      TickTimes times = new TickTimes();
      try (PluginRun plugins = PluginRun.of(options, world)) {
        Session session =
            recording == null
                ? seat(Session.live(game, first))
                : Session.replaying(game, recording);
        play(
            session,
            recording,
            plugins,
            plugins.before(
                tick -> {
                  times.time(tick);
                  if (highlight != null) {
                    highlight.afterTick();
                  }
                }));
        PolaritySummary summary = new PolaritySummary(game, times);
        if (moves != null) {
          Recording made = session.recording();
          moves.write(made.toBytes());
          moves.save();
          summary.note("recording %s, of %s ticks".formatted(record, made.ticks()));
        }
        if (png != null && highlight != null) {
          if (options.ticks != null) {
            highlight.keepThePresent();
          }
          highlight.write(png);
          png.save();
          summary.note("picture %s, of tick %s".formatted(options.png, highlight.tick()));
        }
        if (recording != null && game.ticks() == recording.ticks()) {
          summary.compareWith(recording, spec.commandLine().getErr());
        }
        spec.commandLine().getOut().println(options.json ? summary.json() : summary.text());
      }
    }
    return 0;
  }

  private void printLevels() {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    Level.ids().forEach(json.putArray("levels")::add);
    spec.commandLine()
        .getOut()
        .println(options.json ? json : String.join(System.lineSeparator(), Level.ids()));
  }

  private void check() throws IOException {
    options.check();
    botShips.forEach(ship -> Refusal.unlessWithin("--bot", ship, 1, 2));
    Refusal.unlessWithin("--retries", retries, 0, MAX_RETRIES);
    Refusal.unlessDifferent(record, options.png);
    Refusal.unlessDifferent(replay, options.png);
    if (record != null && options.ticks != null) {
      Refusal.unlessWithin("With --record, --ticks", options.ticks, 0, Recording.MAX_TICKS);
    }
    for (String flag : List.of("--level", "--seed", "--bots", "--bot", "--retries", "--record")) {
      if (replay != null && spec.commandLine().getParseResult().hasMatchedOption(flag)) {
        throw new Refusal(
            "--replay takes the level, the seed and every move from its file. Leave out "
                + flag
                + ".");
      }
    }
  }

  private static Level levelNamed(String name) {
    return Level.named(name.strip())
        .orElseThrow(
            () ->
                new Refusal(
                    "there is no level \"%s\". %s"
                        .formatted(name, NearMiss.remedy(name, Level.ids(), "levels"))));
  }

  private Recording loadReplay(Path file) throws IOException {
    Recording recording = Recording.load(file);
    if (options.ticks != null) {
      Refusal.unlessWithin("With this recording, --ticks", options.ticks, 0, recording.ticks());
    }
    return recording;
  }

  private Session seat(Session session) {
    session.seatBot(0, bots || botShips.contains(1));
    session.seatBot(1, bots || botShips.contains(2));
    if (record != null) {
      session.record();
    }
    return session;
  }

  private void play(
      Session session,
      @Nullable Recording recording,
      PluginRun plugins,
      Consumer<Runnable> aroundTick) {
    Long asked = options.ticks;
    if (recording != null && asked == null) {
      options.ticks = (long) recording.ticks();
    }
    boolean atMenu = level == null && options.ticks == null && !bots;
    if (!options.window(
        "Polarity",
        session.game().world().jobs(),
        aroundTick,
        window -> new PolarityScene(plugins.shownIn(window), session, atMenu))) {
      playHeadless(session, options.ticks, aroundTick);
    }
    options.ticks = asked;
  }

  private void playHeadless(Session session, @Nullable Long ticks, Consumer<Runnable> aroundTick) {
    Game game = session.game();
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () -> ticks == null ? game.progress() : (double) game.ticks() / ticks,
            () -> "tick " + game.ticks())) {
      for (int retriesLeft = retries; ticks == null || game.ticks() < ticks; bar.update()) {
        Outcome outcome = game.stage().outcome();
        if (outcome == Outcome.LOST && retriesLeft > 0) {
          retriesLeft--;
          session.retry();
        } else if (ticks == null
            && (outcome != Outcome.RUNNING || game.world().ticks() >= LONGEST_TRY_TICKS)) {
          return;
        }
        aroundTick.accept(() -> session.step(Helm.IDLE, Helm.IDLE));
      }
    }
  }
}
