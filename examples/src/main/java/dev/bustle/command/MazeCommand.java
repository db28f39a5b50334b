package dev.bustle.command;

import dev.bustle.jobs.JobSystem;
import dev.bustle.maze.MazeGame;
import dev.bustle.maze.MazeGame.Opening;
import dev.bustle.maze.MazePicture;
import dev.bustle.maze.Walk;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeAlgorithm;
import dev.bustle.mazes.MazeException;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.mazes.MazeShape;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "maze", description = "Play a concentric maze.", sortOptions = false)
final class MazeCommand implements Callable<Integer> {
  private static final Path DEFAULT_PICTURE = Path.of("maze.png");
  private static final List<String> SHAPING_FLAGS =
      List.of("--shape", "--layers", "--size", "--algorithm", "--difficulty");

  @Parameters(arity = "0..1", paramLabel = "SAVE", description = "A maze that was saved as .json.")
  @Nullable Path input;

  @Option(
      names = "--shape",
      paramLabel = "S",
      description =
          "tetrahedron, cube, octahedron, dodecahedron, icosahedron or sphere. Default: cube.")
  MazeShape shape = MazeSettings.defaults().shape();

  @Option(names = "--layers", paramLabel = "N", description = "Default: 3.")
  int layers = MazeSettings.defaults().layers();

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Nodes along an edge of the innermost layer. Default: 3.")
  int size = MazeSettings.defaults().size();

  @Option(
      names = "--algorithm",
      paramLabel = "A",
      description = "dfs, kruskal, prim or wilson. Default: dfs.")
  MazeAlgorithm algorithm = MazeSettings.defaults().algorithm();

  @Option(
      names = "--difficulty",
      paramLabel = "0..1",
      description = "Above 0 there are false descents, and the way may climb. Default: 0.")
  double difficulty = MazeSettings.defaults().difficulty();

  @Option(names = "--save", paramLabel = "FILE", description = "Write the maze as .json or .obj.")
  @Nullable Path save;

  @Mixin SimulationOptions options = new SimulationOptions();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public Integer call() throws IOException {
    CommandLine command = spec.commandLine();
    boolean bare = command.getParseResult().matchedArgs().isEmpty();
    Path png = bare && !options.wantsWindow() ? DEFAULT_PICTURE : options.png;
    check(png);
    try (JobSystem jobs = options.threads.start();
        OutputFile picture = png == null ? null : new OutputFile(png)) {
      Maze maze = input == null ? Maze.generate(jobs, settings()) : Maze.load(input);
      if (options.wantsWindow()) {
        requireRoomInAWindow(maze);
      }
      if (save != null) {
        maze.save(save);
      }
      TickTimes times = new TickTimes();
      Walk walk = play(jobs, maze, times).orElseGet(() -> explore(maze, times));
      if (picture != null) {
        ImageIO.write(MazePicture.of(jobs, walk), "png", picture);
        picture.save();
      }
      MazeSummary summary = new MazeSummary(walk, jobs.threads(), times);
      command.getOut().println(options.json ? summary.json() : summary.text(png, save));
    } catch (MazeException e) {
      throw new Refusal(String.valueOf(e.getMessage()));
    }
    return 0;
  }

  private void check(@Nullable Path png) throws IOException {
    options.check();
    if (options.backend != null || options.isa != null) {
      // Mazes have no kernels, but a backend that does not exist is still a mistake.
      options.backend();
    }
    if (input != null && shapingFlag().isPresent()) {
      throw new Refusal(
          "%s is a finished maze, which %s cannot change. Leave out one or the other."
              .formatted(input, shapingFlag().orElseThrow()));
    }
    Refusal.unlessDifferent(input, png);
    Refusal.unlessDifferent(save, png);
  }

  private Optional<String> shapingFlag() {
    return SHAPING_FLAGS.stream()
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .findFirst();
  }

  private MazeSettings settings() {
    return MazeSettings.defaults()
        .withShape(shape)
        .withLayers(layers)
        .withSize(size)
        .withAlgorithm(algorithm)
        .withDifficulty(difficulty)
        .withSeed(options.seed);
  }

  private static void requireRoomInAWindow(Maze maze) {
    int cells = IntStream.range(0, maze.layers()).map(maze::nodesIn).max().orElseThrow();
    if (cells > MazeGame.MOST_CELLS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "A layer has %,d nodes, and a window shows up to %,d. Lower --size or --layers, or add --headless.",
              cells,
              MazeGame.MOST_CELLS));
    }
  }

  /** Returns the last walk in the window, if one opens. */
  private Optional<Walk> play(JobSystem jobs, Maze maze, TickTimes times) {
    boolean chosen = input != null || save != null || shapingFlag().isPresent();
    Opening opening = options.ticks != null ? Opening.WATCH : chosen ? Opening.PLAY : Opening.MENU;
    AtomicReference<MazeGame> game = new AtomicReference<>();
    options.window(
        "Maze",
        jobs,
        times::time,
        window -> {
          MazeGame scene = new MazeGame(window, jobs, maze, settings(), opening);
          game.set(scene);
          return scene;
        });
    return Optional.ofNullable(game.get()).map(MazeGame::walk);
  }

  private Walk explore(Maze maze, TickTimes times) {
    Walk walk = new Walk(maze);
    Long ticks = options.ticks;
    try (ProgressBar bar =
        new ProgressBar(
            spec.commandLine().getErr(),
            () ->
                ticks == null
                    ? (double) walk.cellsVisited() / maze.nodes()
                    : (double) walk.ticks() / ticks,
            () -> "tick " + walk.ticks())) {
      while (ticks == null ? !walk.isSolved() : walk.ticks() < ticks) {
        times.time(walk::step);
        bar.update();
      }
    }
    return walk;
  }
}
