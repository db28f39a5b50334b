package dev.bustle.scenarios;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSnapshot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One run of a {@link Scenario}. Use it from one thread at a time.
 *
 * <p>Agents are numbered from 0 in the file's order, and have their number as their user id.
 */
public final class ScenarioRun {
  private static final double TIME_LIMIT_SECONDS = 600;

  /** A moment of a run, to which that run can return. Immutable. */
  public static final class Snapshot {
    private final Cast cast;
    private final CrowdSnapshot crowd;
    private final Progress progress;

    private Snapshot(ScenarioRun run) {
      cast = run.cast;
      crowd = run.crowd.snapshot();
      progress = new Progress(run.marshal.progress());
    }
  }

  private final Scenario scenario;
  private final Cast cast;
  private final Crowd crowd;
  private final Marshal marshal;

  ScenarioRun(Scenario scenario, JobSystem jobs, long seed, Backend backend) {
    this.scenario = scenario;
    cast = new Cast(scenario, seed);
    CrowdSettings settings =
        scenario
            .plan()
            .crowd()
            .withSeed(seed)
            .withBackend(backend)
            .withCapacity(
                scenario.plan().groups().stream().mapToInt(g -> g.flowsIn() ? 0 : g.count()).sum());
    crowd = Crowd.create(jobs, scenario.mesh(), settings);
    marshal = new Marshal(scenario, cast, crowd, seed);
    marshal.dispatch(0);
  }

  /** Runs one tick at the scenario's rate, and waits for it. A finished run may be stepped on. */
  public void step() {
    marshal.dispatch(time());
    crowd.step((float) (1 / scenario.tickRate()));
    marshal.noteArrivals(time());
  }

  /** Returns whether nobody is under way any more, or ten simulated minutes have passed. */
  public boolean isFinished() {
    return underWay() == 0 || time() >= TIME_LIMIT_SECONDS;
  }

  /** Returns the simulated time so far. */
  public double time() {
    return (double) crowd.ticks() / scenario.tickRate();
  }

  /** Estimates how far the run is on its way to {@link #isFinished}, from 0 to 1. */
  public double progress() {
    double stopped = 1 - (double) underWay() / Math.max(1, scenario.walkers());
    return Math.min(1, Math.max(stopped, time() / TIME_LIMIT_SECONDS));
  }

  /** Counts the agents that are walking, or have yet to enter or set off. */
  public int underWay() {
    return crowd.walking() + marshal.progress().waiting;
  }

  /** Counts the agents that have reached their last goal, those that then left included. */
  public int arrived() {
    return marshal.progress().arrived;
  }

  /** Returns the second at which each agent arrived, by number, or NaN for one that has not. */
  public double[] arrivalTimes() {
    return marshal.progress().arrivalTimes.clone();
  }

  /** Counts the agents that stopped short, because their goal is walled off or off the floor. */
  public int blocked() {
    return (int) agents().stream().filter(a -> crowd.status(a) == AgentStatus.BLOCKED).count();
  }

  /** Returns the crowd, to read or to give further orders. */
  public Crowd crowd() {
    return crowd;
  }

  /** Returns the agents that have entered, in the file's order, those that have left included. */
  public List<Agent> agents() {
    return marshal.entered();
  }

  /** Returns the agent of a number, unless it has yet to enter or has left. */
  public Optional<Agent> agent(int number) {
    return Optional.ofNullable(marshal.progress().agents[Objects.checkIndex(number, cast.size())])
        .filter(agent -> crowd.status(agent) != AgentStatus.GONE);
  }

  /** Copies the state of the crowd, and of who has entered, set off and arrived. */
  public Snapshot snapshot() {
    return new Snapshot(this);
  }

  /** Returns to a snapshot of this run, from which it goes on bit for bit. */
  public void restore(Snapshot snapshot) {
    if (snapshot.cast != cast) {
      throw new IllegalArgumentException(
          "The snapshot is of another run. Restore it into the run that it was taken from.");
    }
    crowd.restore(snapshot.crowd);
    marshal.restore(snapshot.progress);
  }

  /** Returns the scenario that this run was started from. */
  public Scenario scenario() {
    return scenario;
  }

  Cast cast() {
    return cast;
  }

  /** Returns the number of the agent at a crowd's index. Those added from outside come last. */
  int numberAt(int index, long userId) {
    Agent own =
        userId >= 0 && userId < cast.size() ? marshal.progress().agents[(int) userId] : null;
    // An agent from outside has the user id 0 too, and may have taken the first one's index.
    boolean isOwn =
        own != null
            && own.index() == index
            && (userId > 0 || crowd.status(own) != AgentStatus.GONE);
    return isOwn ? (int) userId : cast.size() + index;
  }
}
