package dev.bustle.reliability;

import dev.bustle.ai.MachineState;
import dev.bustle.ai.Motion;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.entities.WorldTransform;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavAgent;
import dev.bustle.navigation.NavGoal;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;
import dev.bustle.reliability.Samples.Item;
import dev.bustle.reliability.Samples.Team;
import dev.bustle.reliability.Samples.Unit;
import dev.bustle.sand.Material;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;

/**
 * A small game that stays the same size while all its parts come and go. Whatever could be used as
 * a key, such as a goal, a shared value or a system's name, is new each time.
 */
final class Turnover {
  private static final float TICK = 1 / 16f;
  private static final List<String> MODS = List.of("salt.toml", "snow.lua", "moss.json");

  private final Random random = new Random(0);
  private final Deque<Entity> entities = new ArrayDeque<>();
  private final Deque<Agent> agents = new ArrayDeque<>();
  private final Deque<Integer> features = new ArrayDeque<>();
  private final World world;
  private final Crowd crowd;
  private final SandGrid grid;
  private String system = "";
  private int tick;

  Turnover(JobSystem jobs) {
    Samples.Game game = Samples.Game.create(jobs, TICK);
    world = game.world();
    crowd = game.crowd();
    grid = game.grid();
  }

  void step() {
    if (tick % 16 == 0) {
      replaceEntity();
    }
    if (tick % 32 == 1) {
      replaceAgent();
      Material material = grid.materials().list().get(random.nextInt(grid.materials().size()));
      grid.paintCircle(random.nextInt(grid.width()), 1, 2, material.name());
    }
    if (tick % 200 == 0) {
      replaceFeature();
      replaceSystem();
    }
    if (tick % 500 == 0) {
      grid.useMaterials(Mods.load(Samples.file(MODS.get(tick / 500 % MODS.size()))));
    }
    if (tick % 1000 == 999) {
      Snapshot before = Snapshot.fromBytes(world.snapshot().toBytes());
      world.update(TICK);
      world.restore(before);
    }
    world.update(TICK);
    tick++;
  }

  @Override
  public String toString() {
    return "%s entities, %s agents, %s arrivals, %s ticks of sand"
        .formatted(world.size(), crowd.size(), crowd.arrived(), grid.ticks());
  }

  private void replaceEntity() {
    Entity entity = world.create(Unit.class, Transform.class, Motion.class, MachineState.class);
    world.setShared(entity, Team.class, team -> team.flag(tick));
    world.addBuffer(entity, Item.class).add();
    world.setParent(world.create(Transform.class, WorldTransform.class), entity);
    if (tick % 64 == 0) {
      Vec3 start = place();
      Vec3 goal = place();
      world.get(entity, Transform.class).position((float) start.x(), 0, (float) start.z());
      world.add(entity, NavAgent.class);
      world.add(entity, NavGoal.class).point((float) goal.x(), 0, (float) goal.z());
    }
    entities.add(entity);
    if (entities.size() > 12) {
      world.commands().destroy(entities.remove());
    }
  }

  private void replaceAgent() {
    AgentSettings settings =
        AgentSettings.defaults()
            .withRadius(0.3 + random.nextDouble() / 10)
            .withOnArrival(random.nextBoolean() ? OnArrival.LEAVE : OnArrival.STAY);
    Agent leader = crowd.agents().get(0);
    Agent agent = crowd.add(place(), settings);
    switch (random.nextInt(4)) {
      case 0 -> crowd.follow(agent, leader, 1);
      case 1 -> crowd.send(agent, Goal.rectangle(place(), place()));
      default -> crowd.send(agent, Goal.point(place()));
    }
    agents.add(agent);
    if (agents.size() > 8) {
      crowd.remove(agents.remove());
    }
  }

  private void replaceFeature() {
    LevelFeature feature =
        switch (random.nextInt(3)) {
          case 0 -> new Obstacle(Footprint.circle(place(), 0.5));
          case 1 -> new CostArea(Footprint.circle(place(), 1), 3);
          default -> Link.twoWay(place(), place());
        };
    features.add(crowd.add(feature));
    if (features.size() > 2) {
      crowd.remove(features.remove());
    }
  }

  private void replaceSystem() {
    if (!system.isEmpty()) {
      world.system(system).remove();
    }
    system = "count " + tick;
    var units = world.query().write(Unit.class);
    world
        .addSystem(system, now -> units.scheduleParallel(unit -> unit.points(unit.points() + 1)))
        .watches(Unit.class);
  }

  private Vec3 place() {
    return Samples.HALL.randomPoint(0.4, random).orElseThrow();
  }
}
