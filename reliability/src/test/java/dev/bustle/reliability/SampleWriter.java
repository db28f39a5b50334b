package dev.bustle.reliability;

import dev.bustle.ai.MachineState;
import dev.bustle.ai.Motion;
import dev.bustle.ai.TreeState;
import dev.bustle.baking.BakeSettings;
import dev.bustle.baking.Baker;
import dev.bustle.command.Terminal;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.entities.WorldTransform;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.mazes.MazeSettings;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavAgent;
import dev.bustle.navigation.NavGoal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import dev.bustle.reliability.Samples.Game;
import dev.bustle.reliability.Samples.Item;
import dev.bustle.reliability.Samples.Mood;
import dev.bustle.reliability.Samples.Team;
import dev.bustle.reliability.Samples.Unit;
import dev.bustle.sand.Automaton;
import dev.bustle.sand.CellPattern;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSettings;
import dev.bustle.viewer.input.ControlsFile;
import dev.bustle.viewer.input.Event;
import dev.bustle.viewer.input.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes those of the {@link Samples} that Bustle saves itself, in today's formats. */
final class SampleWriter {
  private SampleWriter() {}

  static void writeTo(Path folder) throws IOException {
    NavMesh.load(folder.resolve("hall.wkt")).save(folder.resolve("hall.navmesh"));
    Baker.bake(folder.resolve("ramp.obj"), BakeSettings.defaults())
        .with(
            new Obstacle(Footprint.box(new Vec3(1, 0, 1), new Vec3(2, 0, 2))),
            new CostArea(Footprint.box(new Vec3(4, 0.5, 1), new Vec3(5, 1, 2)), 3),
            Link.oneWay(new Vec3(5.5, 1.25, 0.5), new Vec3(0.5, 0, 0.5)))
        .save(folder.resolve("ramp.navmesh"));
    try (JobSystem jobs = JobSystem.create(1)) {
      crowd(jobs).snapshot().save(folder.resolve("hall.crowd"));
      world(jobs).snapshot().save(folder.resolve("game.world"));
      for (String name : List.of("pool.sand", "pool.png", "pool.scene")) {
        SandScene.of(pool(jobs)).save(folder.resolve(name));
      }
      Automaton life = Automaton.create(jobs, CellPattern.parse("bo$2bo$3o!", "B3/S23"));
      for (int generation = 0; generation < 8; generation++) {
        life.step();
      }
      life.pattern().save(folder.resolve("glider.rle"));
      Maze.generate(jobs, MazeSettings.defaults().withLayers(2).withSize(1))
          .save(folder.resolve("maze.json"));
    }
    Path flight = folder.resolve("flight.rec");
    Terminal.outputOf(
        "polarity",
        "--headless",
        "--bots",
        "--level=flock",
        "--seed=7",
        "--ticks=20",
        "--record",
        flight);
    Files.deleteIfExists(folder.resolve("controls.json"));
    Input input = new Input();
    input.keepControlsIn(new ControlsFile(folder.resolve("controls.json")), System.err::println);
    input.rebind(input.action("Fire", "Space", "Pad A"));
    input.apply(List.of(new Event.Control("F", 1)), false, false);
  }

  /** Has an agent under each kind of order, and one whose route is yet to be searched. */
  static Crowd crowd(JobSystem jobs) {
    Crowd crowd = Crowd.create(jobs, Samples.HALL, CrowdSettings.defaults().withCongestion(true));
    for (int i = 0; i < 6; i++) {
      Agent agent = crowd.add(new Vec3(2, 0, 2 + i), AgentSettings.defaults().withPriority(i));
      crowd.setUserId(agent, 100 + i);
    }
    List<Agent> agents = crowd.agents();
    crowd.add(new Obstacle(Footprint.box(new Vec3(5, 0, 4), new Vec3(6, 0, 6))));
    crowd.add(Link.twoWay(new Vec3(8, 0, 5), new Vec3(12, 0, 5)));
    crowd.send(agents.subList(0, 2), Goal.point(new Vec3(18, 0, 5)));
    crowd.follow(agents.get(2), agents.get(0), 1.5);
    crowd.drive(agents.get(3), new Vec3(0.5, 0, 0));
    crowd.remove(agents.get(5));
    for (int tick = 0; tick < 5; tick++) {
      crowd.step(1 / 32f);
    }
    crowd.send(agents.get(4), Goal.rectangle(new Vec3(15, 0, 1), new Vec3(19, 0, 3)));
    return crowd;
  }

  static World world(JobSystem jobs) {
    Game game = Game.create(jobs);
    World world = game.world();
    Entity walker = world.create(Transform.class, NavAgent.class, NavGoal.class);
    world.get(walker, Transform.class).position(2, 0, 5);
    world.get(walker, NavGoal.class).point(18, 0, 5);
    Entity guard = world.create(Unit.class, Motion.class, MachineState.class);
    Entity lamp = world.create(Transform.class, WorldTransform.class, Unit.class, TreeState.class);
    world.destroy(world.create(Unit.class));
    world.setParent(lamp, walker);
    world.setShared(guard, Team.class, team -> team.flag(1L << 40));
    world.addBuffer(guard, Item.class).add().kind((short) -3);
    Unit unit = world.get(guard, Unit.class);
    unit.points(7);
    unit.weight(81.5);
    unit.mood(Mood.ANGRY);
    unit.rival(walker);
    unit.enabled(false);
    game.grid().fill(0, 0, 3, 2, "salt");
    for (int tick = 0; tick < 3; tick++) {
      world.update(0.125f);
    }
    return world;
  }

  static SandGrid pool(JobSystem jobs) {
    SandSettings settings = SandSettings.defaults().withSeed(7).withFirstTick(40);
    SandGrid grid = SandGrid.create(jobs, 8, 6, Samples.MATERIALS, settings);
    grid.fill(0, 5, 8, 1, "rock");
    grid.fill(0, 3, 8, 2, "water");
    grid.set(3, 0, "salt");
    grid.setProperty(3, 0, Property.EXTRA, 42);
    return grid;
  }

  /** Takes the folder, which holds the files that people type. */
  public static void main(String[] args) throws IOException {
    writeTo(Path.of(args[0]));
  }
}
