package dev.bustle.reliability;

import static java.util.stream.Collectors.toCollection;

import dev.bustle.ai.*;
import dev.bustle.backend.Backend;
import dev.bustle.entities.*;
import dev.bustle.jobs.*;
import dev.bustle.mazes.*;
import dev.bustle.navigation.*;
import dev.bustle.plugins.Kernel;
import dev.bustle.plugins.Plugins;
import dev.bustle.reliability.Samples.Item;
import dev.bustle.reliability.Samples.Team;
import dev.bustle.reliability.Samples.Unit;
import dev.bustle.sand.*;
import dev.bustle.sand.blocks.BlockSave;
import dev.bustle.scenarios.Scenario;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The objects of one round of fuzzing: small simulations, and whatever calls have returned. */
final class Pool {
  private final List<Object> objects = new ArrayList<>();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Class<?>, List<Object>> byType = new HashMap<>();

  Pool(JobSystem jobs, Plugins plugins, Path folder) throws IOException {
    World world = SampleWriter.world(jobs);
    Entity agent = world.create(Motion.class, TreeState.class, MachineState.class, Unit.class);
    Flock flock = Flock.create(jobs, FlockSettings.defaults());
    flock.scatter(20, 3);
    Maze maze = Maze.load(Samples.file("maze.json"));
    Scenario scenario = Scenario.load(Samples.file("hall.toml"));
    Crowd crowd = SampleWriter.crowd(jobs);
    addAll(jobs, Backend.java(), Backend.auto(), JobHandle.NONE, Samples.HALL, Samples.MATERIALS);
    addAll(world, world.query().entities(), world.buffer(agent, TreeState.class));
    addAll(world.query().write(Motion.class).withEntity().withCommands().lookup(Unit.class));
    addAll(crowd, crowd.agents(), new Vec3(3, 0, 3), new Vec3(17, 0, 8), new Vec3(14, 0, 1));
    addAll(SampleWriter.pool(jobs), CellPattern.load(Samples.file("glider.rle")));
    addAll(flock, Samples.GUARD, Samples.RANGE, FuzzyRules.load(Samples.file("temper.fcl")));
    addAll(BlockSave.compile(Files.readString(Samples.file("moss.json")), "moss"));
    addAll(maze, MazeNavigator.at(maze, maze.start()), scenario, scenario.start(jobs, 0));
    plugins.load(folder.resolve("probe.so"));
    Kernel bump = plugins.kernel("bump");
    addAll(plugins, bump, bump.job(jobs).bind("Cell.value", NativeIntColumn.allocate("cells", 9)));
    addAll(bump.over(world.query().with(Unit.class)).bind("Cell.value", Unit.class, "points"));
    objects.addAll(Samples.copyTo(folder));
    objects.addAll(List.of(folder, folder.resolve("absent/file.toml"), folder.resolve("out.obj")));
    objects.addAll(List.of(Unit.class, Team.class, Item.class, Motion.class, Transform.class));
    objects.addAll(
        List.of(NavAgent.class, NavGoal.class, float.class, float[].class, String.class));
    objects.addAll(List.of(new Random(0), MethodHandles.lookup(), getClass().getClassLoader()));
    for (String name : List.of("hall.navmesh", "hall.crowd", "game.world")) {
      objects.add(Files.readAllBytes(Samples.file(name)));
    }
  }

  /** Keeps what is Bustle's. Job systems are left out, as all calls must stay on one thread. */
  void add(Object result) {
    if (result instanceof Optional<?> optional) {
      optional.ifPresent(this::add);
    } else if (result instanceof Collection<?> many) {
      many.stream().limit(6).forEach(this::add);
    } else if (result != null
        && result.getClass().getName().startsWith("dev.bustle")
        && !(result instanceof JobSystem && !objects.isEmpty())) {
      if (seen.add(result)) {
        objects.add(result);
        byType.forEach(
            (type, all) -> {
              if (type.isInstance(result)) {
                all.add(result);
              }
            });
      }
    }
  }

  List<Object> allOf(Class<?> type) {
    return byType.computeIfAbsent(
        type,
        unused -> objects.stream().filter(type::isInstance).collect(toCollection(ArrayList::new)));
  }

  private void addAll(Object... results) {
    for (Object result : results) {
      add(result);
    }
  }
}
