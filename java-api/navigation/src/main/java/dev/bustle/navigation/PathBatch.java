package dev.bustle.navigation;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Many path queries, answered by a parallel job.
 *
 * <pre>{@code
 * PathBatch batch = PathBatch.of(town, queries);
 * batch.schedule(jobs, JobHandle.NONE).complete();
 * List<NavPath> paths = batch.paths();
 * }</pre>
 *
 * <p>The answers are those of {@link NavMesh#findPath}, on any number of threads. A batch is a
 * resource: a later job that declares it in {@code reads} may use the paths. Threads that share a
 * batch order their own calls.
 */
public final class PathBatch implements Resource {
  private static final int QUERIES_PER_STEP = 8;

  private final ResourceToken token = Resource.of("path batch");
  private final NavMesh level;
  private final List<PathQuery> queries;
  private final NavPath[] paths;

  private PathBatch(NavMesh level, List<PathQuery> queries) {
    this.level = level;
    this.queries = queries;
    this.paths = new NavPath[queries.size()];
  }

  /** Makes a batch of a copy of the queries. */
  public static PathBatch of(NavMesh level, List<PathQuery> queries) {
    Objects.requireNonNull(level, "level");
    queries.forEach(query -> level.checkFit(query.radius()));
    return new PathBatch(level, List.copyOf(queries));
  }

  /** Schedules the searches to run after a dependency, or {@link JobHandle#NONE}. */
  public JobHandle schedule(JobSystem jobs, JobHandle dependency) {
    return jobs.job("find paths")
        .after(dependency)
        .writes(this)
        .scheduleParallel(
            paths.length,
            QUERIES_PER_STEP,
            (from, to) -> {
              for (int i = from; i < to; i++) {
                paths[i] = level.findPath(queries.get(i));
              }
            });
  }

  /** Returns the number of queries. */
  public int size() {
    return paths.length;
  }

  /**
   * Returns the answer to one query.
   *
   * @throws dev.bustle.jobs.JobSafetyException if the searches' handle is not completed
   * @throws IllegalStateException if the searches have not run
   */
  public NavPath path(int index) {
    token.checkRead();
    NavPath path = paths[Objects.checkIndex(index, paths.length)];
    if (path == null) {
      throw new IllegalStateException(
          "The batch has not been searched. Call schedule, and complete its handle first.");
    }
    return path;
  }

  /** Returns the answers in the order of the queries. It throws as {@link #path} does. */
  public List<NavPath> paths() {
    return IntStream.range(0, paths.length).mapToObj(this::path).toList();
  }

  @Override
  public ResourceToken token() {
    return token;
  }
}
