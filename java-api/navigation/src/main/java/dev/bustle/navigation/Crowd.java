package dev.bustle.navigation;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.Core;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import dev.bustle.navigation.crowd.Pursuits;
import dev.bustle.navigation.crowd.SavedState;
import dev.bustle.navigation.crowd.Simulation;
import dev.bustle.navigation.crowd.Stages;
import dev.bustle.navigation.crowd.Stepper;
import dev.bustle.navigation.crowd.route.Target;
import dev.bustle.navigation.crowd.state.Roster;
import dev.bustle.navigation.mesh.Spot;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Agents that walk a {@link NavMesh} to their goals, avoiding walls and each other.
 *
 * <pre>{@code
 * Crowd crowd = Crowd.create(jobs, town, CrowdSettings.defaults());
 * Agent scout = crowd.add(new Vec3(2, 0, 3), AgentSettings.defaults());
 * crowd.send(scout, Goal.point(new Vec3(40, 0, 5)));
 * while (crowd.walking() > 0) crowd.step(1 / 30f);
 * }</pre>
 *
 * <p>The same calls give the same {@link #hash()} on every backend, instruction set and number of
 * threads. No agent leaves the floor, or sinks into a wall by a tenth of its radius.
 *
 * <p>A crowd is a {@link Resource}. While a tick owns it, every method but {@link #schedule} throws
 * {@link dev.bustle.jobs.JobSafetyException}. Any number of threads or jobs may read it at once;
 * only one at a time may change it.
 */
public final class Crowd implements Resource {
  /** The most agents that one crowd holds. */
  public static final int MAX_AGENTS = 4_000_000;

  /** A shorter tick is a pause: nothing could move in it. */
  private static final float SHORTEST_TICK = 1e-6f;

  private final ResourceToken token = Resource.of("crowd");
  private final Simulation simulation;
  private final Stages stages;
  private final Stepper stepper;
  private final CrowdReader reader;
  private final BulkReader bulk;
  private final Placement placement;
  private NavMesh mesh;
  private Backend backend;

  private Crowd(JobSystem jobs, NavMesh mesh, CrowdSettings settings) {
    this.mesh = mesh;
    backend = settings.backend();
    simulation = new Simulation(mesh.triangles(), settings.capacity(), settings.rules);
    stages = new Stages(simulation);
    stages.use(backend);
    stepper = new Stepper(Objects.requireNonNull(jobs, "jobs"), token, simulation, stages);
    reader = new CrowdReader(simulation, mesh);
    bulk = new BulkReader(simulation, reader);
    placement = new Placement(mesh, simulation.mesh);
  }

  /**
   * Creates an empty crowd whose ticks run on a job system. Many crowds may share one mesh, and
   * none ever changes it.
   */
  public static Crowd create(JobSystem jobs, NavMesh mesh, CrowdSettings settings) {
    return new Crowd(jobs, mesh, settings);
  }

  /**
   * Adds an idle agent. One that would overlap a wall is moved to the nearest place where it fits.
   *
   * @throws IllegalArgumentException if there is no such place within a diameter and a metre
   * @throws IllegalStateException if the crowd is full
   */
  public Agent add(Vec3 position, AgentSettings settings) {
    token.checkWrite();
    if (size() == MAX_AGENTS) {
      throw new IllegalStateException(
          "The crowd holds its limit of " + MAX_AGENTS + " agents. Remove some, or start another.");
    }
    Spot spot = placement.arrive(position, settings.radius(), simulation.ticks());
    int id = simulation.add(spot, settings);
    return new Agent(id, simulation.roster.generation(id));
  }

  /** Removes an agent, and returns false if it had already gone. */
  public boolean remove(Agent agent) {
    token.checkWrite();
    int slot = slotOf(agent);
    if (slot != Roster.ABSENT) {
      simulation.remove(slot);
    }
    return slot != Roster.ABSENT;
  }

  /** Puts an agent somewhere else, as {@link #add} would. From there it sets off for its goal. */
  public void teleport(Agent agent, Vec3 position) {
    int slot = slotToWrite(agent);
    float radius = simulation.agents.getFloat(Core.BANK_RADIUS, slot);
    simulation.teleport(slot, placement.arrive(position, radius, simulation.ticks()));
  }

  /** Changes an agent's radius, speed and habits. It keeps its goal. */
  public void configure(Agent agent, AgentSettings settings) {
    int slot = slotToWrite(agent);
    if ((float) settings.radius() != simulation.agents.getFloat(Core.BANK_RADIUS, slot)) {
      simulation.teleport(slot, placement.fit(position(agent), settings.radius()));
    }
    simulation.configure(slot, settings);
  }

  /**
   * Gives an agent a goal. It sets off in the next tick, or later if many searches {@link #waiting
   * wait}. Giving it the goal that it has changes nothing. If the goal is out of reach it goes as
   * near as it can, and ends {@link AgentStatus#BLOCKED}.
   */
  public void send(Agent agent, Goal goal) {
    simulation.send(slotToWrite(agent), new Target(goal, simulation.mesh));
  }

  /** Sends many agents to one goal. If any of them has gone it throws, and sends none. */
  public void send(Collection<Agent> agents, Goal goal) {
    Target target = new Target(goal, simulation.mesh);
    for (int slot : agents.stream().mapToInt(this::slotToWrite).toArray()) {
      simulation.send(slot, target);
    }
  }

  /**
   * Makes an agent walk at a velocity until its next order, in place of any goal. It still keeps to
   * its top speed and limits, avoids others and slides along walls. Height is ignored.
   */
  public void drive(Agent agent, Vec3 velocity) {
    int slot = slotToWrite(agent);
    if (!(Math.abs(velocity.x()) + Math.abs(velocity.z()) <= 1e12)) {
      throw new IllegalArgumentException(
          "The velocity " + velocity + " is not usable. Give finite metres a second, below 1e12.");
    }
    simulation.drive(slot, velocity.x(), velocity.z());
  }

  /**
   * Makes an agent follow another until its next order, or until the leader goes. It is {@link
   * AgentStatus#ARRIVED} while it has caught up, which is not among the {@link #arrivals}.
   *
   * @param distance how far from the leader's centre it stops, from 0 to 1,000 m. It keeps farther
   *     off if it would touch the leader, or to make room for other followers.
   */
  public void follow(Agent agent, Agent leader, double distance) {
    int slot = slotToWrite(agent);
    if (!(distance >= 0 && distance <= Pursuits.FARTHEST)) {
      throw new IllegalArgumentException(
          "A distance of " + distance + " m is out of range. Give 0 to 1,000 m.");
    }
    if (agent.equals(leader)) {
      throw new IllegalArgumentException(agent + " cannot follow itself. Give another leader.");
    }
    simulation.follow(slot, slotToRead(leader), distance);
  }

  /** Takes away an agent's goal, velocity or leader, so that it stands where it is. */
  public void stop(Agent agent) {
    simulation.stop(slotToWrite(agent));
  }

  /**
   * Adds an obstacle, a cost area or a link to this crowd's level, and returns its id. Agents that
   * it covers move at once to the nearest free floor, or are removed if none is left. Those whose
   * routes it touches get new ones over the next ticks.
   */
  public int add(LevelFeature feature) {
    token.checkWrite();
    return simulation.earthworks.add(feature);
  }

  /** Removes one of the level's {@link NavMesh#features}, and returns false if there was none. */
  public boolean remove(int feature) {
    token.checkWrite();
    return simulation.earthworks.remove(feature);
  }

  /**
   * Schedules one tick, which owns the crowd until its handle is completed.
   *
   * @param dt the seconds to simulate, from 0 to 1; usually 1/30 or 1/60, and at 0 nothing happens
   */
  public JobHandle schedule(float dt, JobHandle dependency) {
    if (!(dt >= 0 && dt <= 1)) {
      throw new IllegalArgumentException(
          "A tick of " + dt + " s is out of range. Give 0 to 1 s, such as 1 / 30f.");
    }
    Objects.requireNonNull(dependency, "dependency");
    return dt < SHORTEST_TICK ? dependency : stepper.schedule(dt, dependency);
  }

  /** Runs one tick, and waits for it. */
  public void step(float dt) {
    schedule(dt, JobHandle.NONE).complete();
  }

  /** Returns where an agent stands. */
  public Vec3 position(Agent agent) {
    return reader.position(slotToRead(agent));
  }

  /** Returns the way that an agent faces, of length 1, or of 0 until it has first walked. */
  public Vec3 heading(Agent agent) {
    return reader.heading(slotToRead(agent));
  }

  /** Returns the velocity at which an agent walks on the ground, before pushes and walls. */
  public Vec3 velocity(Agent agent) {
    return reader.velocity(slotToRead(agent));
  }

  /** Returns the point that an agent is making for just now, or its position if there is none. */
  public Vec3 waypoint(Agent agent) {
    return reader.waypoint(slotToRead(agent));
  }

  /**
   * Returns an agent's position, the wall corners and ends of links ahead of it, and its own spot
   * at the goal. It is empty unless the agent is on a route.
   */
  public List<Vec3> route(Agent agent) {
    return reader.route(slotToRead(agent));
  }

  /** Returns the strip ahead in which an agent heeds others. */
  public VisionBox visionBox(Agent agent) {
    return reader.visionBox(slotToRead(agent));
  }

  /** Returns an agent's settings, which are kept to seven digits. */
  public AgentSettings settings(Agent agent) {
    return reader.settings(slotToRead(agent));
  }

  /** Attaches a number of your own to an agent, such as the id of its entity. */
  public void setUserId(Agent agent, long userId) {
    slotToWrite(agent);
    simulation.roster.setUserId(agent.index(), userId);
  }

  /** Returns the number that {@link #setUserId} attached, or 0. */
  public long userId(Agent agent) {
    slotToRead(agent);
    return simulation.roster.userId(agent.index());
  }

  /** Returns the agents present, in rising order of {@link Agent#index()}. */
  public List<Agent> agents() {
    token.checkRead();
    return reader.all();
  }

  /**
   * Returns the agents whose bodies reach into the box between two corners as seen from above, on
   * any floor, in rising order of {@link Agent#index()}. Straight after a tick it visits only those
   * nearby; once agents have been added, removed or moved by hand or on a link, it visits all.
   */
  public List<Agent> agentsIn(Vec3 corner, Vec3 opposite) {
    token.checkRead();
    return reader.inBox(corner, opposite);
  }

  /** Returns the agent that has an index, if one is present. */
  public Optional<Agent> agent(int index) {
    token.checkRead();
    Roster roster = simulation.roster;
    return index >= 0 && index < roster.ids() && roster.slotOf(index) != Roster.ABSENT
        ? Optional.of(new Agent(index, roster.generation(index)))
        : Optional.empty();
  }

  /** Returns the goal that an agent was last sent to, unless it had another order since. */
  public Optional<Goal> goal(Agent agent) {
    return Optional.ofNullable(simulation.goalOf(slotToRead(agent))).map(Target::goal);
  }

  /** Returns how far an agent has got. It is the one question that may be asked of a gone agent. */
  public AgentStatus status(Agent agent) {
    token.checkRead();
    return reader.status(slotOf(agent));
  }

  /** Returns the number of agents present. */
  public int size() {
    token.checkRead();
    return simulation.roster.present();
  }

  /** Returns how many agents are {@link AgentStatus#WALKING}. */
  public int walking() {
    token.checkRead();
    return reader.count(AgentStatus.WALKING);
  }

  /** Returns how many agents were sent somewhere, and stand until their route is found. */
  public int waiting() {
    token.checkRead();
    return simulation.routing.waiting();
  }

  /** Returns the arrivals of the latest tick, by time and then by {@link Agent#index()}. */
  public List<Arrival> arrivals() {
    token.checkRead();
    return reader.arrivals();
  }

  /** Returns how many agents are {@link AgentStatus#ARRIVED}, plus all that left on arrival. */
  public long arrived() {
    token.checkRead();
    return reader.count(AgentStatus.ARRIVED) + simulation.roster.left();
  }

  /** Returns how many ticks have run. */
  public long ticks() {
    token.checkRead();
    return simulation.ticks();
  }

  /** Returns the seconds that have been simulated. */
  public double time() {
    token.checkRead();
    return simulation.time();
  }

  /**
   * Puts x, y and z of each agent into a buffer and advances it, in rising order of {@link
   * Agent#index()}. They are relative to {@link NavMesh#origin()}.
   */
  public void copyPositionsTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.positions(buffer);
  }

  /** Puts x and z of each {@link #heading} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyHeadingsTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.headings(buffer, false);
  }

  /** Puts x and z of each {@link #velocity} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyVelocitiesTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.headings(buffer, true);
  }

  /** Puts the length of each {@link #velocity} into a buffer, as {@link #copyPositionsTo} does. */
  public void copySpeedsTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.column(Core.BANK_SPEED, buffer);
  }

  /** Puts each radius into a buffer, as {@link #copyPositionsTo} does. */
  public void copyRadiiTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.column(Core.BANK_RADIUS, buffer);
  }

  /** Puts x and z of each {@link #waypoint} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyWaypointsTo(FloatBuffer buffer) {
    token.checkRead();
    bulk.waypoints(buffer);
  }

  /** Puts the ordinal of each {@link #status} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyStatusesTo(ByteBuffer buffer) {
    token.checkRead();
    bulk.statuses(buffer);
  }

  /**
   * Puts a small number for each agent into a buffer, as {@link #copyPositionsTo} does. It is the
   * same for all who are routed to one goal, and -1 for one that has no route.
   */
  public void copyGroupsTo(IntBuffer buffer) {
    token.checkRead();
    bulk.groups(buffer);
  }

  /** Puts each {@link Agent#index()} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyIndicesTo(IntBuffer buffer) {
    token.checkRead();
    bulk.indices(buffer);
  }

  /** Puts each {@link #userId} into a buffer, as {@link #copyPositionsTo} does. */
  public void copyUserIdsTo(LongBuffer buffer) {
    token.checkRead();
    bulk.userIds(buffer);
  }

  /** Returns a hash of the whole state. Hashes can be compared within one release. */
  public long hash() {
    token.checkRead();
    return SavedState.hash(simulation);
  }

  /** Copies the state, obstacles and pending searches included. */
  public CrowdSnapshot snapshot() {
    token.checkRead();
    return new CrowdSnapshot(SavedState.of(simulation));
  }

  /**
   * Returns to a snapshot, from which the run goes on bit for bit. Its obstacles and all settings
   * but the backend come with it, and the handles of that time are valid again.
   *
   * @throws IllegalArgumentException if it was taken on another mesh
   */
  public void restore(CrowdSnapshot snapshot) {
    token.checkWrite();
    if (!snapshot.state.fits(simulation)) {
      throw new IllegalArgumentException(
          "The snapshot was taken on another mesh. Restore it into a crowd on the same level.");
    }
    snapshot.state.restoreInto(simulation);
  }

  /** Returns what runs the kernels. */
  public Backend backend() {
    return backend;
  }

  /** Changes what runs the kernels, from the next tick on. The results stay the same. */
  public void useBackend(Backend backend) {
    token.checkWrite();
    stages.use(backend);
    this.backend = backend;
  }

  /** Returns how agents choose their waypoints. */
  public Waypoints waypoints() {
    token.checkRead();
    return simulation.rules.waypoints();
  }

  /** Changes how agents choose their waypoints, as each next renews its own. */
  public void useWaypoints(Waypoints waypoints) {
    token.checkWrite();
    simulation.rules = simulation.rules.with(waypoints);
  }

  /** Returns the level as it is now. It is the same object until a feature comes or goes. */
  public NavMesh mesh() {
    synchronized (simulation.earthworks) {
      mesh = mesh.edited(simulation.earthworks.freeze());
      return mesh;
    }
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  Stages stages() {
    return stages;
  }

  private int slotOf(Agent agent) {
    return simulation.roster.slotOf(agent.index(), agent.generation());
  }

  private int slotToWrite(Agent agent) {
    token.checkWrite();
    return slotToRead(agent);
  }

  private int slotToRead(Agent agent) {
    token.checkRead();
    int slot = slotOf(agent);
    if (slot == Roster.ABSENT) {
      throw new IllegalArgumentException(
          agent + " has left or was removed. Check status(agent) for GONE before using it.");
    }
    return slot;
  }
}
