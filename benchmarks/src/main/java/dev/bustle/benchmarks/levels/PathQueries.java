package dev.bustle.benchmarks.levels;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathBatch;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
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

  /** The planner, the radius and the number of threads. */
  @Param({"FAST 0 1", "SHORTEST 0 1", "FAST 0.25 1", "FAST 0.25 2"})
  public String run = "";

  private JobSystem jobs;
  private PathBatch batch;

  static Optional<Path> ironHarvest() {
    return Optional.of(System.getProperty("bustle.testData", ""))
        .filter(folder -> !folder.isBlank())
        .map(folder -> Path.of(folder, "ironharvest", "scene_mp_2p_01.mesh"))
        .filter(Files::exists);
  }

  static NavMesh level() {
    return ironHarvest().map(NavMesh::load).orElseGet(() -> NavMesh.fromWkt(STAND_IN.wkt()));
  }

  static List<PathQuery> queries(NavMesh level, double radius) {
    return ironHarvest()
        .map(mesh -> PathQuery.load(Path.of(mesh + ".scen"), level, radius))
        .orElseGet(() -> randomQueries(level, radius))
        .subList(0, COUNT);
  }

  @Setup
  public void load() {
    String[] words = run.split(" ", -1);
    NavMesh level = level();
    batch =
        PathBatch.of(
            level,
            queries(level, Double.parseDouble(words[1])).stream()
                .map(query -> query.withPlanner(PathPlanner.valueOf(words[0])))
                .toList());
    jobs = JobSystem.create(Integer.parseInt(words[2]));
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

  private static List<PathQuery> randomQueries(NavMesh level, double radius) {
    Random random = new Random(1);
    Supplier<Vec3> pick = () -> level.randomPoint(radius, random).orElseThrow();
    return Stream.generate(() -> new PathQuery(pick.get(), pick.get(), radius))
        .limit(COUNT)
        .toList();
  }
}
