package dev.bustle.spark;

import dev.bustle.studies.Runner;
import dev.bustle.studies.Runs;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import scala.Function1;
import scala.collection.Iterator;
import scala.reflect.ClassTag$;
import scala.runtime.BoxedUnit;

/**
 * Does the runs of a sweep on Apache Spark, one to a task. The levels go to each executor once, and
 * the driver journals each run as it ends. Spark repeats the runs of an executor that is lost.
 *
 * <pre>{@code
 * sweep.run(Path.of("runs.csv"), SparkRunner.on(context), done -> {});
 * }</pre>
 *
 * <p>When Spark itself fails, the sweep throws {@link IOException} and keeps its finished runs.
 */
public final class SparkRunner {
  /** The driver holds a Spark job's tasks in memory, so a sweep goes in jobs of this many. */
  private static final int RUNS_IN_A_JOB = 20_000;

  private SparkRunner() {}

  /** Returns a runner on a context of the caller's, whose executors have Bustle's jars. */
  public static Runner on(JavaSparkContext context) {
    Objects.requireNonNull(context, "context");
    return (runs, numbers, ended) -> reporting(() -> run(context, runs, numbers, ended));
  }

  /**
   * Returns a runner that starts a context for each sweep, and sends the executors the jar that
   * this class is in. With a local master, Spark listens on loopback alone.
   */
  public static Runner onMaster(String master) {
    Objects.requireNonNull(master, "master");
    return (runs, numbers, ended) ->
        reporting(
            () -> {
              try (JavaSparkContext context = new JavaSparkContext(configuration(master))) {
                run(context, runs, numbers, ended);
              }
            });
  }

  private static SparkConf configuration(String master) {
    SparkConf conf = new SparkConf().setMaster(master).setIfMissing("spark.app.name", "Bustle");
    // As a URL: Spark's own jarOfClass gives a path in which spaces are still escaped.
    conf.setIfMissing(
        "spark.jars",
        SparkRunner.class.getProtectionDomain().getCodeSource().getLocation().toString());
    if (master.startsWith("local")) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1");
      conf.setIfMissing("spark.ui.enabled", "false");
      conf.setIfMissing("spark.master.rest.enabled", "false");
    }
    return conf;
  }

  private static void run(
      JavaSparkContext context,
      Runs runs,
      PrimitiveIterator.OfInt numbers,
      Consumer<Runs.Outcome> ended) {
    Broadcast<Runs> shared = context.broadcast(runs);
    while (numbers.hasNext()) {
      List<Integer> some = new ArrayList<>();
      while (numbers.hasNext() && some.size() < RUNS_IN_A_JOB) {
        some.add(numbers.nextInt());
      }
      context
          .sc()
          .runJob(
              context.parallelize(some, some.size()).rdd(),
              new Task(shared),
              (Object partition, Runs.Outcome outcome) -> {
                ended.accept(outcome);
                return BoxedUnit.UNIT;
              },
              ClassTag$.MODULE$.apply(Runs.Outcome.class));
    }
    shared.destroy();
  }

  /** Scala throws checked exceptions without declaring them, so all are caught. */
  private static void reporting(Runnable work) throws InterruptedException {
    try {
      work.run();
    } catch (Exception e) {
      if (e instanceof InterruptedException interruption) {
        throw interruption;
      }
      if (e.getCause() instanceof UncheckedIOException journal) {
        throw journal;
      }
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new UncheckedIOException(
          new IOException(
              "Spark failed (" + cause + "). Check the master, then start again to go on.", e));
    }
  }

  private static final class Task
      implements Function1<Iterator<Integer>, Runs.Outcome>, Serializable {
    private static final long serialVersionUID = 1;

    private final Broadcast<Runs> runs;

    Task(Broadcast<Runs> runs) {
      this.runs = runs;
    }

    @Override
    public Runs.Outcome apply(Iterator<Integer> partition) {
      return runs.value().run(partition.next());
    }
  }
}
