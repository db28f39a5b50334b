package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.LEAVER;
import static dev.bustle.navigation.crowd.Scene.WALKER;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.CostArea;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.LevelFeature;
import dev.bustle.navigation.Link;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded run in which agents of all kinds come, go, jump and change their minds. */
final class Churn {
  final Crowd crowd;
  private final List<Agent> agents = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();
  private final long seed;
  private final boolean builds;
  private final NavMesh level;

  /** If it {@code builds}, features come and go too. */
  Churn(Crowd crowd, long seed, int count, boolean builds) {
    this.builds = builds;
    level = crowd.mesh();
    this.crowd = crowd;
    this.seed = seed;
    Random random = new Random(seed);
    for (int i = 0; i < 3; i++) {
      Vec3 p = Levels.anywhere(crowd.mesh(), random, 0.5);
      goals.add(Goal.point(p));
      p = Levels.anywhere(crowd.mesh(), random, 0.5);
      goals.add(Goal.rectangle(p, new Vec3(p.x() + 6, p.y(), p.z() + 4)));
    }
    goals.add(Goal.nearestOf(goals.subList(0, 3)));
    IntStream.range(0, count).forEach(i -> add(random));
  }

  /** Goes on in another crowd, which was restored from this one's snapshot. */
  Churn(Crowd crowd, Churn from) {
    this.crowd = crowd;
    seed = from.seed;
    builds = from.builds;
    level = from.level;
    agents.addAll(from.agents);
    goals.addAll(from.goals);
  }

  long run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      crowd.step(crowd.ticks() % 7 == 0 ? 0.1f : DT);
      edit(new Random(seed * 1_000_003 + crowd.ticks() * 0x9E3779B9L));
    }
    return crowd.hash();
  }

  List<Agent> present() {
    return agents.stream().filter(agent -> crowd.status(agent) != AgentStatus.GONE).toList();
  }

  private void edit(Random random) {
    Agent agent = agents.get(random.nextInt(agents.size()));
    if (crowd.status(agent) == AgentStatus.GONE) {
      add(random);
      return;
    }
    switch (random.nextInt(builds ? 16 : 12)) {
      case 0 -> add(random);
      case 1 -> crowd.remove(agent);
      case 2 -> crowd.teleport(agent, Levels.anywhere(crowd.mesh(), random, 0.5));
      case 3 -> crowd.send(agent, Goal.point(Levels.anywhere(crowd.mesh(), random, 0.5)));
      case 4 -> crowd.send(agent, goals.get(random.nextInt(goals.size())));
      case 5 -> crowd.stop(agent);
      case 6 -> crowd.configure(agent, WALKER.withRadius(0.2).withSpeed(3).withTurnRate(3));
      case 7 -> crowd.drive(agent, new Vec3(random.nextGaussian(), 0, random.nextGaussian()));
      case 8 -> follow(agent, agents.get(random.nextInt(agents.size())));
      case 9 -> crowd.setUserId(agent, random.nextLong());
      case 12, 13 -> crowd.add(feature(random));
      case 14, 15 -> crowd.mesh().features().keySet().stream().findFirst().ifPresent(crowd::remove);
      default -> {}
    }
  }

  private void follow(Agent agent, Agent leader) {
    if (!leader.equals(agent) && crowd.status(leader) != AgentStatus.GONE) {
      crowd.follow(agent, leader, 1);
    }
  }

  private LevelFeature feature(Random random) {
    Vec3 a = Levels.anywhere(level, random, 0.5);
    Vec3 b = new Vec3(a.x() + 3 * random.nextGaussian(), a.y(), a.z() + 3 * random.nextGaussian());
    return switch (random.nextInt(3)) {
      case 0 -> new Obstacle(Footprint.wall(a, b, 0.4));
      case 1 -> new CostArea(Footprint.circle(a, 2), 5);
      default -> Link.twoWay(a, Levels.anywhere(level, random, 0.5));
    };
  }

  private void add(Random random) {
    AgentSettings body =
        (random.nextInt(5) == 0 ? LEAVER : WALKER)
            .withRadius(0.2 + 0.1 * random.nextInt(4))
            .withPriority(random.nextInt(8) == 0 ? 5 : 0)
            .withAcceleration(random.nextInt(8) == 0 ? 1 : Double.POSITIVE_INFINITY)
            .withSpeed(random.nextInt(30) == 0 ? 0 : 0.8 + random.nextDouble());
    Agent agent = crowd.add(Levels.anywhere(crowd.mesh(), random, body.radius()), body);
    crowd.send(agent, goals.get(random.nextInt(goals.size())));
    agents.add(agent);
  }
}
