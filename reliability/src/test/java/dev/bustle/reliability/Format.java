package dev.bustle.reliability;

import static dev.bustle.reliability.Samples.HALL;
import static dev.bustle.reliability.Samples.MATERIALS;

import dev.bustle.ai.AgentStates;
import dev.bustle.ai.AiFileException;
import dev.bustle.ai.BehaviourTree;
import dev.bustle.ai.FuzzyRules;
import dev.bustle.command.Terminal;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.SnapshotException;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobFailedException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeController;
import dev.bustle.mazes.MazeException;
import dev.bustle.mazes.MazeMesh;
import dev.bustle.mazes.MazeNavigator;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import dev.bustle.plugins.PluginException;
import dev.bustle.plugins.files.PluginFile;
import dev.bustle.sand.Automaton;
import dev.bustle.sand.CellPattern;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandImage;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSettings;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioException;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.viewer.input.ControlsFile;
import dev.bustle.viewer.input.Input;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * How to open one of the {@link Samples}.
 *
 * @param refusal what its loader is documented to throw
 */
record Format(String sample, Class<? extends Exception> refusal, Use use) {
  /** Loads a file, runs what it holds for a few ticks, and returns a digest of the result. */
  interface Use {
    Object of(Path file) throws IOException;
  }

  private static final JobSystem JOBS = JobSystem.create(1);
  private static final int TICKS = 6;

  static final List<Format> ALL =
      List.of(
          new Format("hall.wkt", LevelException.class, Format::level),
          new Format("rooms.map", LevelException.class, Format::level),
          new Format("corner.mesh", LevelException.class, Format::level),
          new Format("ramp.obj", LevelException.class, Format::level),
          new Format("hall.navmesh", LevelException.class, Format::level),
          new Format("ramp.navmesh", LevelException.class, Format::level),
          new Format("rooms.scen", LevelException.class, Format::queries),
          new Format("hall.toml", ScenarioException.class, Format::scenario),
          new Format("hall.crowd", SnapshotException.class, Format::crowd),
          new Format("game.world", SnapshotException.class, Format::world),
          new Format("pool.sand", SandFileException.class, Format::scene),
          new Format("pool.png", SandFileException.class, Format::scene),
          new Format("pool.scene", SandFileException.class, Format::scene),
          new Format("salt.toml", SandFileException.class, Format::mod),
          new Format("snow.lua", SandFileException.class, Format::mod),
          new Format("moss.json", SandFileException.class, Format::mod),
          new Format("glider.rle", SandFileException.class, Format::pattern),
          new Format("maze.json", MazeException.class, Format::maze),
          new Format("temper.fcl", AiFileException.class, Format::fuzzy),
          new Format("temper.csv", IOException.class, Format::table),
          new Format("sentry.xml", AiFileException.class, Format::tree),
          new Format("flight.rec", IOException.class, Format::recording),
          new Format("controls.json", IOException.class, Format::controls),
          new Format("frost.jar", PluginException.class, Format::plugin));

  static Format of(String sample) {
    return ALL.stream().filter(format -> format.sample.equals(sample)).findFirst().orElseThrow();
  }

  @Override
  public String toString() {
    return sample;
  }

  private static Object level(Path file) {
    NavMesh level = NavMesh.load(file);
    Random random = new Random(0);
    Optional<Vec3> from = level.randomPoint(0.25, random);
    Optional<Vec3> to = level.randomPoint(0.25, random);
    if (from.isEmpty() || to.isEmpty()) {
      return level.area();
    }
    level.findPath(new PathQuery(from.get(), to.get(), 0.1, PathPlanner.SHORTEST));
    level.with(new Obstacle(Footprint.circle(to.get(), 0.3))).findPath(from.get(), to.get(), 0.1);
    Crowd crowd = Crowd.create(JOBS, level, CrowdSettings.defaults());
    crowd.send(crowd.add(from.get(), AgentSettings.defaults()), Goal.point(to.get()));
    return run(crowd);
  }

  private static Object queries(Path file) {
    NavMesh level = NavMesh.load(Samples.file("rooms.map"));
    return PathQuery.load(file, level, 0.25).stream()
        .map(query -> level.findPath(query).length())
        .toList();
  }

  private static Object scenario(Path file) {
    ScenarioRun run = Scenario.load(file).start(JOBS, 0);
    for (int tick = 0; tick < 3 * TICKS; tick++) {
      run.step();
    }
    return run.crowd().hash();
  }

  private static Object crowd(Path file) {
    Crowd crowd = Crowd.create(JOBS, HALL, CrowdSettings.defaults());
    crowd.restore(CrowdSnapshot.load(file, HALL));
    run(crowd);
    crowd.agents().forEach(crowd::route);
    crowd.add(new Obstacle(Footprint.circle(new Vec3(3, 0, 3), 0.5)));
    crowd.agents().stream().limit(1).forEach(crowd::remove);
    return run(crowd);
  }

  private static long run(Crowd crowd) {
    for (int tick = 0; tick < TICKS; tick++) {
      crowd.step(1 / 30f);
    }
    return crowd.hash();
  }

  private static Object world(Path file) {
    try (World world = Samples.Game.create(JOBS).world()) {
      world.restore(Snapshot.load(file));
      world.query().includingDisabled().entities().forEach(world::inspect);
      world.update(0.25f);
      world.create(Samples.Unit.class);
      world.destroy(world.query().entities().get(0));
      world.update(0.25f);
      world.restore(Snapshot.fromBytes(world.snapshot().toBytes()));
      return world.hash();
    } catch (JobFailedException | IllegalStateException e) {
      // Any number is a valid field, so a system is the first to find fault with it.
      if (e.getMessage().contains("cannot walk") || e.getMessage().contains("start it afresh")) {
        return e.getMessage();
      }
      throw e;
    }
  }

  private static Object scene(Path file) {
    return run(SandScene.load(file, MATERIALS).start(JOBS));
  }

  private static Object mod(Path file) {
    Materials materials = Mods.load(file);
    SandGrid grid = SandGrid.create(JOBS, 16, 16, materials, SandSettings.defaults());
    Random random = new Random(0);
    for (int cell = 0; cell < 200; cell++) {
      Material material = materials.list().get(random.nextInt(materials.size()));
      grid.set(random.nextInt(16), random.nextInt(16), material.name());
    }
    return run(grid);
  }

  private static Object run(SandGrid grid) {
    for (int tick = 0; tick < TICKS; tick++) {
      grid.step();
    }
    SandImage.of(grid).update();
    return grid.hash();
  }

  private static Object pattern(Path file) {
    Automaton automaton = Automaton.create(JOBS, CellPattern.load(file));
    for (int tick = 0; tick < TICKS; tick++) {
      automaton.step();
    }
    return automaton.pattern().toRle();
  }

  private static Object maze(Path file) {
    Maze maze = Maze.load(file);
    MazeNavigator walker = MazeNavigator.at(maze, maze.start());
    walker.move(MazeController.explorer(), 20);
    MazeMesh mesh = MazeMesh.build(JOBS, maze, 0);
    return List.of(maze.hash(), maze.figures().toString(), walker.position(), mesh.vertexCount());
  }

  private static Object fuzzy(Path file) {
    FuzzyRules rules = FuzzyRules.load(file);
    double[] outputs = new double[rules.outputs().size()];
    rules.evaluate(new Random(0).doubles(rules.inputs().size(), 3, 9).toArray(), outputs);
    return Arrays.toString(outputs);
  }

  private static Object table(Path file) throws IOException {
    return Terminal.outputOf("fuzzy", Samples.file("temper.fcl"), "--table", file);
  }

  private static Object recording(Path file) throws IOException {
    return Terminal.outputOf("polarity", "--headless", "--threads", 1, "--replay", file);
  }

  private static Object tree(Path file) {
    BehaviourTree<List<Float>> tree = BehaviourTree.load(file, List.of(Samples.FIRE));
    AgentStates states = tree.newStates(1);
    List<Float> shots = new ArrayList<>();
    for (int tick = 0; tick < 2; tick++) {
      tree.tick(states, 0, shots, 0.25f);
    }
    return shots;
  }

  private static Object controls(Path file) throws IOException {
    List<String> problems = new ArrayList<>();
    Input input = new Input();
    input.keepControlsIn(new ControlsFile(file), problems::add);
    if (!problems.isEmpty()) {
      throw new IOException(problems.get(0));
    }
    return input.action("Fire", "Space").controls();
  }

  /** A plugin's code is trusted, so this reads the file and runs none of it. */
  private static Object plugin(Path file) {
    return PluginFile.read(file).descriptor().toString();
  }
}
