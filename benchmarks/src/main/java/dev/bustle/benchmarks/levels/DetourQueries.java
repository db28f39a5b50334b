package dev.bustle.benchmarks.levels;

import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.Result;

/** The same queries in recast4j: find both ends, the corridor, and the straight path in it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OperationsPerInvocation(PathQueries.COUNT)
public class DetourQueries {
  private static final float[] SEARCH_BOX = {0.05f, 1, 0.05f};
  private static final int MAX_POINTS = 1024;

  private final QueryFilter filter = new DefaultQueryFilter();
  private NavMeshQuery detour;
  private List<PathQuery> queries;
  private Vec3 origin;
  private int complete;

  @Setup
  public void load() {
    NavMesh level = PathQueries.level();
    origin = level.origin();
    queries = PathQueries.queries(level, 0);
    detour = new NavMeshQuery(DetourLevel.of(level));
  }

  /** A peer that searched its whole mesh in vain, or not at all, would be no measure. */
  @TearDown
  public void checkThatPathsAreFound() {
    if (complete < 0.99 * PathQueries.COUNT) {
      throw new IllegalStateException("recast4j found only " + complete + " paths.");
    }
  }

  @Benchmark
  public int detourPaths() {
    int points = 0;
    complete = 0;
    for (PathQuery query : queries) {
      float[] from = local(query.from());
      float[] to = local(query.to());
      Result<List<Long>> corridor =
          detour.findPath(polygonAt(from), polygonAt(to), from, to, filter);
      if (corridor.succeeded()) {
        complete += corridor.status.isPartial() ? 0 : 1;
        points += detour.findStraightPath(from, to, corridor.result, MAX_POINTS, 0).result.size();
      }
    }
    return points;
  }

  private long polygonAt(float[] point) {
    return detour.findNearestPoly(point, SEARCH_BOX, filter).result.getNearestRef();
  }

  private float[] local(Vec3 point) {
    return new float[] {(float) (point.x() - origin.x()), 0, (float) (point.z() - origin.z())};
  }
}
