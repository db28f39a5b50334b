package dev.bustle.navigation.crowd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.AgentStatus;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** A crowd on a flat level, checked after every tick against JTS's own idea of the floor. */
final class Scene {
  static final float DT = 1 / 30f;
  static final AgentSettings WALKER = AgentSettings.defaults();
  static final AgentSettings FIXED = WALKER.withSpeed(0);
  static final AgentSettings LEAVER = WALKER.withOnArrival(OnArrival.LEAVE);
  static final JobSystem JOBS = JobSystem.create(1);
  private static final GeometryFactory JTS = new GeometryFactory();

  final Crowd crowd;
  final List<Agent> agents = new ArrayList<>();

  /** The deepest that two have overlapped, as a share of the sum of their radii. */
  double worstOverlap;

  private final List<Double> radii = new ArrayList<>();
  private final IndexedPointInAreaLocator floor;
  private final IndexedFacetDistance walls;

  Scene(String wkt) {
    this(wkt, CrowdSettings.defaults());
  }

  Scene(String wkt, CrowdSettings settings) {
    crowd = Crowd.create(JOBS, NavMesh.fromWkt(wkt), settings);
    try {
      Geometry level = new WKTReader().read(wkt);
      floor = new IndexedPointInAreaLocator(level);
      walls = new IndexedFacetDistance(level.getBoundary());
    } catch (ParseException e) {
      throw new IllegalArgumentException(e);
    }
  }

  static Vec3 at(double x, double z) {
    return new Vec3(x, 0, z);
  }

  static Goal point(double x, double z) {
    return Goal.point(at(x, z));
  }

  static String box(double x0, double z0, double x1, double z1) {
    return "POLYGON ((%s %s, %s %s, %s %s, %s %s, %s %s))"
        .formatted(x0, z0, x1, z0, x1, z1, x0, z1, x0, z0);
  }

  Agent add(double x, double z, AgentSettings settings) {
    agents.add(crowd.add(at(x, z), settings));
    radii.add(settings.radius());
    return agents.get(agents.size() - 1);
  }

  Agent add(double x, double z, AgentSettings settings, Goal goal) {
    Agent agent = add(x, z, settings);
    crowd.send(agent, goal);
    return agent;
  }

  /** Runs until nobody walks, which must be within the limit, and returns the seconds taken. */
  double finishWithin(double seconds) {
    return finishWithin(seconds, DT, () -> {});
  }

  double finishWithin(double seconds, float dt, Runnable afterTick) {
    int ticks = 0;
    for (; crowd.walking() > 0; ticks++) {
      assertThat((double) ticks * dt).as("%d still walk", crowd.walking()).isLessThan(seconds);
      step(dt);
      afterTick.run();
    }
    return (double) ticks * dt;
  }

  /** Returns the length of one agent's walk to the end. */
  double trace(Agent agent, double seconds, Consumer<Vec3> visitor) {
    List<Vec3> trail = new ArrayList<>(List.of(crowd.position(agent)));
    finishWithin(seconds, DT, () -> trail.add(crowd.position(agent)));
    trail.forEach(visitor);
    return IntStream.range(1, trail.size())
        .mapToDouble(i -> trail.get(i).distanceTo(trail.get(i - 1)))
        .sum();
  }

  void run(double seconds) {
    IntStream.range(0, (int) Math.round(seconds / DT)).forEach(tick -> step(DT));
  }

  void step(float dt) {
    crowd.step(dt);
    List<double[]> bodies = new ArrayList<>();
    for (int i = 0; i < agents.size(); i++) {
      if (crowd.status(agents.get(i)) != AgentStatus.GONE) {
        Vec3 p = crowd.position(agents.get(i));
        bodies.add(new double[] {p.x(), p.z(), radii.get(i)});
        checkWalls(new Coordinate(p.x(), p.z()), radii.get(i));
      }
    }
    bodies.sort((a, b) -> Double.compare(a[0], b[0]));
    double largest = radii.stream().mapToDouble(r -> r).max().orElse(0);
    for (int i = 0; i < bodies.size(); i++) {
      double[] a = bodies.get(i);
      for (int j = i + 1; j < bodies.size() && bodies.get(j)[0] - a[0] < 2 * largest; j++) {
        double[] b = bodies.get(j);
        double apart = Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
        worstOverlap = Math.max(worstOverlap, 1 - apart / (a[2] + b[2]));
      }
    }
  }

  private void checkWalls(Coordinate centre, double radius) {
    if (floor.locate(centre) != Location.INTERIOR
        || walls.isWithinDistance(JTS.createPoint(centre), 0.9 * radius)) {
      throw new AssertionError("In a wall at " + centre + ", tick " + crowd.ticks());
    }
  }
}
