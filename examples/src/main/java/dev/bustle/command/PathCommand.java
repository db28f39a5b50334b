package dev.bustle.command;

import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.NavPath;
import dev.bustle.navigation.PathBatch;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "path",
    description = "Print the length of a path for each query, or none.",
    sortOptions = false)
final class PathCommand implements Runnable {
  private static final double MAX_RADIUS = 1e6;

  /** Paths are printed and dropped this many at a time. */
  private static final int BATCH = 4096;

  @Parameters(paramLabel = "LEVEL", description = "A .wkt, .map, .mesh, .obj or .navmesh level.")
  Path level = Path.of("");

  @Option(
      names = "--queries",
      required = true,
      paramLabel = "FILE.scen",
      description = "Starts and goals, in the Moving AI format.")
  Path queries = Path.of("");

  @Option(names = "--radius", paramLabel = "R", description = "In metres. Default: 0.")
  double radius;

  @Option(names = "--planner", paramLabel = "fast|shortest", description = "Default: fast.")
  PathPlanner planner = PathPlanner.FAST;

  @Mixin Threads threads = new Threads();

  @Spec CommandSpec spec = CommandSpec.create();

  @Override
  public void run() {
    if (!(radius >= 0 && radius <= MAX_RADIUS)) {
      throw new Refusal("--radius is " + radius + ", but must be from 0 to 1000000 m.");
    }
    NavMesh mesh = NavMesh.load(level);
    List<PathQuery> all =
        PathQuery.load(queries, mesh, radius).stream().map(q -> q.withPlanner(planner)).toList();
    PrintWriter out = spec.commandLine().getOut();
    try (JobSystem jobs = threads.start()) {
      for (int from = 0; from < all.size(); from += BATCH) {
        PathBatch batch = PathBatch.of(mesh, all.subList(from, Math.min(all.size(), from + BATCH)));
        batch.schedule(jobs, JobHandle.NONE).complete();
        for (NavPath path : batch.paths()) {
          out.println(
              path.isComplete() ? String.format(Locale.ROOT, "%.6f", path.length()) : "none");
        }
      }
    }
  }
}
