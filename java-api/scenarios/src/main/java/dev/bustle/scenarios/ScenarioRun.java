package dev.bustle.scenarios;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** One run of a {@link Scenario}. Use it from one thread at a time. */
public final class ScenarioRun {
  private static final double TIME_LIMIT_SECONDS = 600;

  /** The random stream for speeds and goals. Placement has those from 0 up. */
  private static final int CHOICES = -1;

  /** Agents that were sent to a goal together. */
  record Order(Area goal, List<Agent> agents) {}

  private final Scenario scenario;
  private final Crowd crowd;
  private final List<Agent> agents = new ArrayList<>();
  private final List<Order> orders = new ArrayList<>();

  ScenarioRun(Scenario scenario, JobSystem jobs, long seed, Backend backend) {
    this.scenario = scenario;
    List<Group> groups = scenario.plan().groups();
    Destinations chosen =
        scenario.isBareLevel() ? new Destinations(scenario.floor(), groups.get(0)) : null;
    List<List<Vec3>> places =
        Placement.place(
            scenario.floor(), groups, chosen == null ? at -> true : chosen::canReachOne, seed);
    CrowdSettings settings =
        CrowdSettings.defaults()
            .withSeed(seed)
            .withBackend(backend)
            .withWaypoints(scenario.plan().waypoints())
            .withCapacity(Math.max(1, scenario.agents()));
    crowd = Crowd.create(jobs, scenario.mesh(), settings);
    Random random = Seeds.random(seed, CHOICES);
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.get(i);
      List<Agent> members = add(group, places.get(i), random);
      if (group.walks() && chosen != null) {
        shareOut(members, places.get(i), chosen, random);
      } else if (group.walks() && group.goal() != null) {
        orders.add(new Order(group.goal(), members));
      }
    }
    orders.removeIf(order -> order.agents().isEmpty());
    orders.forEach(order -> crowd.send(order.agents(), order.goal().toGoal()));
  }

  private List<Agent> add(Group group, List<Vec3> places, Random random) {
    AgentSettings body =
        AgentSettings.defaults().withRadius(group.radius()).withOnArrival(group.onArrival());
    List<Agent> members = new ArrayList<>(places.size());
    for (Vec3 place : places) {
      members.add(crowd.add(place, body.withSpeed(group.speed().draw(random))));
    }
    agents.addAll(members);
    return members;
  }

  private void shareOut(List<Agent> members, List<Vec3> places, Destinations goals, Random random) {
    goals.areas().forEach(area -> orders.add(new Order(area, new ArrayList<>())));
    for (int i = 0; i < members.size(); i++) {
      orders.get(goals.choose(places.get(i), random)).agents().add(members.get(i));
    }
  }

  /** Runs one tick at the scenario's rate, and waits for it. A finished run may be stepped on. */
  public void step() {
    crowd.step((float) (1 / scenario.tickRate()));
  }

  /** Returns whether nobody is under way any more, or ten simulated minutes have passed. */
  public boolean isFinished() {
    return crowd.walking() == 0 || seconds() >= TIME_LIMIT_SECONDS;
  }

  /** Returns the simulated time so far. */
  public double seconds() {
    return (double) crowd.ticks() / scenario.tickRate();
  }

  /** Estimates how far the run is on its way to {@link #isFinished}, from 0 to 1. */
  public double progress() {
    int sent = orders.stream().mapToInt(order -> order.agents().size()).sum();
    double stopped = 1 - (double) crowd.walking() / Math.max(1, sent);
    return Math.min(1, Math.max(stopped, seconds() / TIME_LIMIT_SECONDS));
  }

  /** Counts the agents that stopped short, because their goal is walled off or off the floor. */
  public int blocked() {
    return (int) agents.stream().filter(a -> crowd.status(a) == AgentStatus.BLOCKED).count();
  }

  /** Returns the crowd, to read or to give further orders. */
  public Crowd crowd() {
    return crowd;
  }

  /** Returns the scenario's agents in the file's order, those that have left included. */
  public List<Agent> agents() {
    return Collections.unmodifiableList(agents);
  }

  /** Returns the scenario that this run was started from. */
  public Scenario scenario() {
    return scenario;
  }

  List<Order> orders() {
    return orders;
  }
}
