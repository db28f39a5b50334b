package dev.bustle.benchmarks.crowd;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Vec3;
import dev.bustle.scenarios.ScenarioRun;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.recast4j.detour.FindNearestPolyResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.crowd.CrowdAgent;
import org.recast4j.detour.crowd.CrowdAgentParams;
import org.recast4j.detour.crowd.CrowdConfig;
import org.recast4j.detour.crowd.ObstacleAvoidanceQuery.ObstacleAvoidanceParams;

/**
 * The same agents and goals in recast4j's crowd, at its cheapest that still avoids: the fewest
 * samples of its demo, no optimising of paths, and a range no longer than Bustle's vision.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class RecastTicks {
  private static final float RADIUS = 0.25f;
  private static final float[] SEARCH_BOX = {8, 2, 8};

  @Param("12")
  public int ticks;

  private org.recast4j.detour.crowd.Crowd crowd;

  @Setup
  public void start() {
    try (JobSystem jobs = JobSystem.create(1)) {
      ScenarioRun ours = Scene.SMALL.scenario().start(jobs, 0);
      NavMesh mesh = RecastLevel.bake(ours.crowd().mesh(), RADIUS);
      crowd = new org.recast4j.detour.crowd.Crowd(config(), mesh);
      crowd.setObstacleAvoidanceParams(0, fewestSamples());
      copyAgents(ours, new NavMeshQuery(mesh));
    }
  }

  /** A peer whose agents stood still, or were still waiting for paths, would be no measure. */
  @TearDown
  public void checkThatTheyWalk() {
    long walking =
        crowd.getActiveAgents().stream()
            .filter(
                agent ->
                    agent.targetState == CrowdAgent.MoveRequestState.DT_CROWDAGENT_TARGET_VALID)
            .filter(agent -> Math.hypot(agent.vel[0], agent.vel[2]) > 0.5)
            .count();
    if (walking < 0.8 * Scene.SMALL.agents) {
      throw new IllegalStateException("Only " + walking + " of recast4j's agents are walking.");
    }
  }

  @Benchmark
  public void recast() {
    for (int tick = 0; tick < ticks; tick++) {
      crowd.update(Scene.DT, null);
    }
  }

  /** A budget that finds every path during the warm-up, so that no search is timed. */
  private static CrowdConfig config() {
    CrowdConfig config = new CrowdConfig(RADIUS);
    config.pathQueueSize = 1000;
    config.maxFindPathIterations = 10_000_000;
    return config;
  }

  private static ObstacleAvoidanceParams fewestSamples() {
    ObstacleAvoidanceParams params = new ObstacleAvoidanceParams();
    params.velBias = 0.5f;
    params.adaptiveDivs = 5;
    params.adaptiveRings = 2;
    params.adaptiveDepth = 1;
    return params;
  }

  private void copyAgents(ScenarioRun ours, NavMeshQuery query) {
    CrowdAgentParams params = new CrowdAgentParams();
    params.radius = RADIUS;
    params.height = 2;
    params.maxSpeed = 1.34f;
    params.maxAcceleration = 4.5f;
    params.collisionQueryRange = 1.3f;
    params.updateFlags = CrowdAgentParams.DT_CROWD_OBSTACLE_AVOIDANCE;
    Vec3 origin = ours.crowd().mesh().origin();
    Random random = new Random(0);
    for (Agent agent : ours.agents()) {
      Vec3 start = ours.crowd().position(agent);
      List<Vec3> area = ours.crowd().goal(agent).orElseThrow().corners();
      Vec3 corner = area.get(0);
      Vec3 opposite = area.get(2);
      double x = corner.x() + (opposite.x() - corner.x()) * random.nextDouble();
      double z = corner.z() + (opposite.z() - corner.z()) * random.nextDouble();
      Vec3 goal = ours.crowd().mesh().nearest(new Vec3(x, 0, z), RADIUS).orElseThrow();
      FindNearestPolyResult end =
          query.findNearestPoly(local(goal, origin), SEARCH_BOX, crowd.getFilter(0)).result;
      CrowdAgent theirs = crowd.addAgent(local(start, origin), params);
      crowd.requestMoveTarget(theirs, end.getNearestRef(), end.getNearestPos());
    }
  }

  private static float[] local(Vec3 point, Vec3 origin) {
    return new float[] {(float) (point.x() - origin.x()), 0, (float) (point.z() - origin.z())};
  }
}
