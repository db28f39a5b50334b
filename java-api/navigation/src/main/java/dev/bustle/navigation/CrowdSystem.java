package dev.bustle.navigation;

import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Query3;
import dev.bustle.entities.Query5;
import dev.bustle.entities.Tick;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.support.Hashes;
import java.lang.invoke.MethodHandles;
import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Walks every entity that has a {@link Transform} and a {@link NavAgent} to its {@link NavGoal}.
 *
 * <pre>{@code
 * world.addSystem("crowd", CrowdSystem.of(Crowd.create(jobs, town, CrowdSettings.defaults())));
 * Entity scout = world.create(Transform.class, NavAgent.class, NavGoal.class);
 * world.get(scout, Transform.class).position(2, 0, 3);
 * world.get(scout, NavGoal.class).point(40, 0, 5);
 * }</pre>
 *
 * <p>An agent comes and goes with its entity, and moving the transform teleports it to the nearest
 * floor. The crowd is part of the world's snapshots and hash. A world has one such system, and its
 * entities should have no parents.
 *
 * <p>The crowd stays open for obstacles, arrivals and agents of the caller's own, whose user ids
 * must be 0. An entity's agent has {@link Entity#bits} as its user id.
 */
public final class CrowdSystem implements EntitySystem {
  private static final long NO_GOAL = 0;
  private static final String ATTACHMENT = "bustle.crowd";

  private record Queries(
      Query0 newcomers,
      Query0 linked,
      Query5<Entity, NavLink, Transform, NavAgent, @Nullable NavGoal> orders,
      Query3<NavLink, Transform, NavAgent> results) {}

  private final Crowd crowd;
  private final Vec3 origin;
  private @Nullable Queries queries;

  private CrowdSystem(Crowd crowd, Vec3 origin) {
    this.crowd = Objects.requireNonNull(crowd, "crowd");
    this.origin = origin;
  }

  /** Returns a system whose transforms and goals are in the level's own coordinates. */
  public static CrowdSystem of(Crowd crowd) {
    return of(crowd, new Vec3(0, 0, 0));
  }

  /**
   * Returns a system whose transforms and goals are measured from a point of the level. Floats need
   * that in map coordinates, where {@link NavMesh#origin()} is a good point.
   */
  public static CrowdSystem of(Crowd crowd, Vec3 origin) {
    NavMesh.checkPoint(origin);
    return new CrowdSystem(crowd, origin);
  }

  /** Returns an entity's agent in the crowd, which it has from its first tick on. */
  public Optional<Agent> agent(World world, Entity entity) {
    return world.has(entity, NavLink.class)
        ? Optional.of(world.get(entity, NavLink.class))
            .filter(link -> link.owner() == entity.bits())
            .map(link -> Agent.fromBits(link.agent()))
        : Optional.empty();
  }

  @Override
  public void create(World world) {
    world.register(MethodHandles.lookup(), NavLink.class);
    world.attach(ATTACHMENT, new CrowdAttachment(crowd));
    Query0 all = world.query();
    queries =
        new Queries(
            all.with(Transform.class, NavAgent.class).without(NavLink.class),
            all.with(NavLink.class),
            all.withEntity()
                .write(NavLink.class)
                .read(Transform.class)
                .read(NavAgent.class)
                .optional(NavGoal.class)
                .writes(crowd),
            all.write(NavLink.class).write(Transform.class).write(NavAgent.class).reads(crowd));
  }

  @Override
  public void update(Tick tick) {
    World world = tick.world();
    Queries queries = this.queries;
    if (queries == null) {
      throw new IllegalStateException("This system is in no world. Pass it to addSystem(...).");
    }
    queries.newcomers.entities().forEach(entity -> world.add(entity, NavLink.class));
    if (queries.linked.count() > queries.results.count()) {
      for (Entity entity : queries.linked.entities()) {
        if (!world.has(entity, NavAgent.class) || !world.has(entity, Transform.class)) {
          world.remove(entity, NavLink.class);
        }
      }
    }
    BitSet claimed = new BitSet();
    queries.orders.schedule(
        (entity, link, at, body, goal) -> {
          try {
            claimed.set(order(entity, link, at, body, goal).index());
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(entity + " cannot walk: " + e.getMessage(), e);
          }
        });
    world.schedule(
        crowd,
        after ->
            world
                .jobs()
                .job("crowd leavers")
                .after(after)
                .writes(crowd)
                .schedule(() -> dismiss(claimed)));
    world.schedule(crowd, after -> crowd.schedule(tick.deltaTime(), after));
    queries.results.scheduleParallel(this::report);
  }

  @Override
  public void destroy(World world) {
    world.detach(ATTACHMENT);
  }

  /** Tells the crowd what has changed on an entity, and returns its agent. */
  private Agent order(
      Entity entity, NavLink link, Transform at, NavAgent body, @Nullable NavGoal goal) {
    Agent agent = Agent.fromBits(link.agent());
    long bodyHash = hash(1, body.radius(), body.speed(), 0);
    if (link.owner() != entity.bits() || crowd.status(agent) == AgentStatus.GONE) {
      AgentSettings settings = settings(AgentSettings.defaults(), body);
      agent = crowd.add(floorNear(at, settings), settings);
      crowd.setUserId(agent, entity.bits());
      link.agent(agent.bits());
      link.owner(entity.bits());
      link.goalHash(NO_GOAL);
    } else {
      if (link.placeHash() != hash(1, at.x(), at.y(), at.z())) {
        crowd.teleport(agent, floorNear(at, crowd.settings(agent)));
      }
      if (link.bodyHash() != bodyHash) {
        crowd.configure(agent, settings(crowd.settings(agent), body));
      }
    }
    link.bodyHash(bodyHash);
    long goalHash =
        goal == null
            ? NO_GOAL
            : hash(hash(1, goal.x(), goal.y(), goal.z()), goal.halfX(), goal.halfZ(), 0);
    if (link.goalHash() != goalHash) {
      if (goal == null) {
        crowd.stop(agent);
      } else {
        crowd.send(agent, goal(goal));
      }
      link.goalHash(goalHash);
    }
    return agent;
  }

  private void dismiss(BitSet claimed) {
    if (crowd.size() > claimed.cardinality()) {
      for (Agent agent : crowd.agents()) {
        if (!claimed.get(agent.index()) && crowd.userId(agent) != 0) {
          crowd.remove(agent);
        }
      }
    }
  }

  private void report(NavLink link, Transform at, NavAgent body) {
    Agent agent = Agent.fromBits(link.agent());
    body.status(crowd.status(agent));
    if (body.status() != AgentStatus.GONE) {
      Vec3 place = crowd.position(agent);
      Vec3 heading = crowd.heading(agent);
      // Adding zero drops the sign of a zero, on which backends may differ.
      at.position(
          (float) (place.x() - origin.x()) + 0f,
          (float) (place.y() - origin.y()) + 0f,
          (float) (place.z() - origin.z()) + 0f);
      at.face((float) heading.x() + 0f, (float) heading.z());
      link.placeHash(hash(1, at.x(), at.y(), at.z()));
    }
  }

  private static AgentSettings settings(AgentSettings others, NavAgent body) {
    // Through 0, as the speed's limit follows the radius.
    return others.withSpeed(0).withRadius(body.radius()).withSpeed(body.speed());
  }

  private Vec3 floorNear(Transform at, AgentSettings settings) {
    Vec3 place = inLevel(at.x(), at.y(), at.z());
    return crowd.mesh().nearest(place, settings.radius()).orElse(place);
  }

  private Goal goal(NavGoal goal) {
    return goal.halfX() > 0 && goal.halfZ() > 0
        ? Goal.rectangle(
            inLevel(goal.x() - goal.halfX(), goal.y(), goal.z() - goal.halfZ()),
            inLevel(goal.x() + goal.halfX(), goal.y(), goal.z() + goal.halfZ()))
        : Goal.point(inLevel(goal.x(), goal.y(), goal.z()));
  }

  private Vec3 inLevel(float x, float y, float z) {
    return new Vec3(origin.x() + x, origin.y() + y, origin.z() + z);
  }

  private static long hash(long hash, float a, float b, float c) {
    long pair = ((long) Float.floatToIntBits(a) << 32) + Float.floatToIntBits(b);
    return Hashes.mix(Hashes.mix(hash, pair), Float.floatToIntBits(c));
  }
}
