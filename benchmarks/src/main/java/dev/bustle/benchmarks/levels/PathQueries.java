package dev.bustle.benchmarks.levels;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathBatch;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Iron Harvest's queries, or without the public data as many on a generated level of its size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OperationsPerInvocation(PathQueries.COUNT)
public class PathQueries {
  static final int COUNT = 2000;
  private static final Rubble STAND_IN = new Rubble(220, 450);

  @Param({"0", "0.25"})
  public double radius;

  @Param({"1", "2"})
  public int threads;

  private JobSystem jobs;
  private PathBatch batch;

  static Optional<Path> ironHarvest() {
    return Optional.of(System.getProperty("bustle.testData", ""))
        .filter(folder -> !folder.isBlank())
        .map(folder -> Path.of(folder, "ironharvest", "scene_mp_2p_01.mesh"))
        .filter(Files::exists);
  }

  @Setup
  public void load() {
    Optional<Path> file = ironHarvest();
    NavMesh level = file.map(NavMesh::load).orElseGet(() -> NavMesh.fromWkt(STAND_IN.wkt()));
    List<PathQuery> queries =
        file.map(mesh -> PathQuery.load(Path.of(mesh + ".scen"), level, radius))
            .orElseGet(() -> randomQueries(level));
    batch = PathBatch.of(level, queries.subList(0, COUNT));
    jobs = JobSystem.create(threads);
  }

  @TearDown
  public void close() {
    jobs.close();
  }

  @Benchmark
  public List<NavPath> findPaths() {
    batch.schedule(jobs, JobHandle.NONE).complete();
    return batch.paths();
  }

  private List<PathQuery> randomQueries(NavMesh level) {
    Random random = new Random(1);
    return Stream.generate(() -> new PathQuery(pick(level, random), pick(level, random), radius))
        .limit(COUNT)
        .toList();
  }

  private Vec3 pick(NavMesh level, Random random) {
    Vec3 point =
        new Vec3(random.nextDouble(STAND_IN.side()), 0, random.nextDouble(STAND_IN.side()));
    return level.nearest(point, radius).orElseThrow();
  }
}
