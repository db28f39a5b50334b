package dev.bustle.navigation;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.Core;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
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
  private final NavMesh mesh;
  private final Simulation simulation;
  private final Stages stages;
  private final Stepper stepper;
  private final CrowdReader reader;
  private final BulkReader bulk;
  private final Placement placement;
  private Backend backend;

  private Crowd(JobSystem jobs, NavMesh mesh, CrowdSettings settings) {
    this.mesh = mesh;
    backend = settings.backend();
    boolean projected = settings.waypoints() == Waypoints.PROJECTED;
    simulation = new Simulation(mesh.triangles(), settings.capacity(), settings.seed(), projected);
    stages = new Stages(simulation);
    stages.use(backend);
    stepper = new Stepper(Objects.requireNonNull(jobs, "jobs"), token, simulation, stages);
    reader = new CrowdReader(simulation, mesh);
    bulk = new BulkReader(simulation, reader);
    placement = new Placement(mesh);
  }

  /** Creates an empty crowd whose ticks run on a job system. Many crowds may share one mesh. */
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
    boolean leaves = settings.onArrival() == OnArrival.LEAVE;
    int id = simulation.add(spot, (float) settings.radius(), (float) settings.speed(), leaves);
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
    Spot spot = placement.fit(position(agent), settings.radius());
    boolean leaves = settings.onArrival() == OnArrival.LEAVE;
    simulation.configure(slot, spot, (float) settings.radius(), (float) settings.speed(), leaves);
  }

  /**
   * Gives an agent a goal, to which it is routed at the next tick. Giving it the goal that it has
   * changes nothing. If the goal is out of reach it goes as near as it can, and ends {@link
   * AgentStatus#BLOCKED}.
   */
  public void send(Agent agent, Goal goal) {
    simulation.send(slotToWrite(agent), goal.relativeTo(mesh));
  }

  /** Sends many agents to one goal. If any of them has gone it throws, and sends none. */
  public void send(Collection<Agent> agents, Goal goal) {
    Target target = goal.relativeTo(mesh);
    for (int slot : agents.stream().mapToInt(this::slotToWrite).toArray()) {
      simulation.send(slot, target);
    }
  }

  /** Takes away an agent's goal, so that it stands where it is. */
  public void stop(Agent agent) {
    simulation.stop(slotToWrite(agent));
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

  /** Returns the agent that has an index, if one is present. */
  public Optional<Agent> agent(int index) {
    token.checkRead();
    Roster roster = simulation.roster;
    return index >= 0 && index < roster.ids() && roster.slotOf(index) != Roster.ABSENT
        ? Optional.of(new Agent(index, roster.generation(index)))
        : Optional.empty();
  }

  /** Returns the goal that an agent was last sent to, unless it was stopped since. */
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

  /** Returns a hash of the whole state. Hashes can be compared within one release. */
  public long hash() {
    token.checkRead();
    return SavedState.hash(simulation);
  }

  /** Copies the state, orders that no tick has yet planned included. */
  public CrowdSnapshot snapshot() {
    token.checkRead();
    return new CrowdSnapshot(new SavedState(simulation));
  }

  /**
   * Returns to a snapshot, from which the run goes on bit for bit. Its seed and waypoint mode come
   * with it, and the handles of that time are valid again.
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
    boolean projected = (simulation.frame.integer(Core.FRAME_FLAGS) & Core.FLAG_PROJECTED) != 0;
    return projected ? Waypoints.PROJECTED : Waypoints.ADAPTIVE;
  }

  /** Changes how agents choose their waypoints, as each next renews its own. */
  public void useWaypoints(Waypoints waypoints) {
    token.checkWrite();
    int others = simulation.frame.integer(Core.FRAME_FLAGS) & ~Core.FLAG_PROJECTED;
    int flag = Objects.requireNonNull(waypoints) == Waypoints.PROJECTED ? Core.FLAG_PROJECTED : 0;
    simulation.frame.setInteger(Core.FRAME_FLAGS, others | flag);
  }

  /** Returns the mesh that the agents walk. */
  public NavMesh mesh() {
    return mesh;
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
