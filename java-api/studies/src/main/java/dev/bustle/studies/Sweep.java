package dev.bustle.studies;

import dev.bustle.backend.Backend;
import dev.bustle.scenarios.Scenario;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A scenario run with every combination of some values, on each of several seeds.
 *
 * <pre>{@code
 * SweepReport report =
 *     Sweep.of(hall).vary("group.0.speed", "1.0", "1.34").withSeeds(20).run(Path.of("runs.csv"));
 * System.out.println(report);
 * }</pre>
 *
 * <p>Immutable. The table is the same, byte for byte, wherever and however the runs are done.
 */
public final class Sweep {
  /** The most combinations of values. */
  public static final int MAX_SETTINGS = 10_000;

  /** The most combinations times seeds. */
  public static final int MAX_RUNS = 10_000_000;

  private final Scenario scenario;
  private final List<Axis> axes;
  private final long firstSeed;
  private final int seeds;
  private final @Nullable Long ticks;
  private final @Nullable Backend backend;

  private Sweep(
      Scenario scenario,
      List<Axis> axes,
      long firstSeed,
      int seeds,
      @Nullable Long ticks,
      @Nullable Backend backend) {
    long settings = axes.stream().mapToLong(a -> a.values().size()).reduce(1, (a, b) -> a * b);
    if (settings > MAX_SETTINGS) {
      throw new IllegalArgumentException(
          "The values make %s combinations, and %s are allowed. Vary fewer."
              .formatted(settings, MAX_SETTINGS));
    }
    if (seeds < 1 || settings * seeds > MAX_RUNS) {
      throw new IllegalArgumentException(
          "%s seeds make %s runs, and 1 to %s are allowed. Give another number of seeds."
              .formatted(seeds, settings * seeds, MAX_RUNS));
    }
    this.scenario = Objects.requireNonNull(scenario, "scenario");
    this.axes = List.copyOf(axes);
    this.firstSeed = firstSeed;
    this.seeds = seeds;
    this.ticks = ticks;
    this.backend = backend;
  }

  /** Returns a sweep of one run: the scenario as it is, with seed 0. */
  public static Sweep of(Scenario scenario) {
    return new Sweep(scenario, List.of(), 0, 1, null, null);
  }

  /** Varies a key over values, each written as for {@link Scenario#with}. */
  public Sweep vary(String key, String... values) {
    return with(new Axis(key, List.of(values)));
  }

  /** Varies a key as the command does: {@code "KEY=A,B"}, split at its top-level commas. */
  public Sweep vary(String keyAndValues) {
    return with(Axis.parse(keyAndValues));
  }

  private Sweep with(Axis axis) {
    axes.forEach(axis::requireApartFrom);
    List<Axis> more = new ArrayList<>(axes);
    more.add(axis);
    return new Sweep(scenario, more, firstSeed, seeds, ticks, backend);
  }

  /** Sets the number of seeds for each combination. They count up from the first. */
  public Sweep withSeeds(int count) {
    return new Sweep(scenario, axes, firstSeed, count, ticks, backend);
  }

  /** Sets the first seed, which is 0 unless given. */
  public Sweep withFirstSeed(long seed) {
    return new Sweep(scenario, axes, seed, seeds, ticks, backend);
  }

  /** Ends each run after exactly this many ticks, and not when it is finished. */
  public Sweep withTicks(long count) {
    if (count < 0) {
      throw new IllegalArgumentException("A run cannot have " + count + " ticks. Give 0 or more.");
    }
    return new Sweep(scenario, axes, firstSeed, seeds, count, backend);
  }

  /** Sets what runs the kernels. Unless given, each machine takes its best. */
  public Sweep withBackend(Backend backend) {
    return new Sweep(
        scenario, axes, firstSeed, seeds, ticks, Objects.requireNonNull(backend, "backend"));
  }

  /** Returns the number of runs. */
  public int runs() {
    return axes.stream().mapToInt(axis -> axis.values().size()).reduce(seeds, (a, b) -> a * b);
  }

  /** Does the runs here, with a worker for each core. */
  public SweepReport run(Path csv) throws IOException, InterruptedException {
    return run(csv, Runner.local(Runtime.getRuntime().availableProcessors()), done -> {});
  }

  /**
   * Does the runs and writes their table. Finished runs are kept in a journal beside it, from which
   * the same sweep goes on after an interruption. A run that fails is in the report, and has a row
   * with no figures.
   *
   * @param progress is told how many runs have ended, on any thread but on one at a time
   * @throws dev.bustle.scenarios.ScenarioException before any run, if a key or a value is wrong
   */
  public SweepReport run(Path csv, Runner runner, LongConsumer progress)
      throws IOException, InterruptedException {
    List<Setting> settings = Setting.combine(scenario, axes);
    Runs runs = new Runs(settings, firstSeed, seeds, ticks, backend);
    try (Table table = new Table(csv, axes);
        Journal journal = new Journal(csv, runs.fingerprint())) {
      Tally tally = new Tally(journal, runs, progress);
      if (tally.resumed() < runs.count()) {
        runner.run(runs, journal.missing(runs.count()), tally::add);
      }
      List<SettingSummary> summaries = new ArrayList<>();
      for (int s = 0; s < settings.size(); s++) {
        Samples samples = new Samples();
        for (int run = s * seeds; run < (s + 1) * seeds; run++) {
          Measures measures = journal.read(run);
          table.add(settings.get(s), runs.seed(run), measures);
          samples.add(measures);
        }
        summaries.add(samples.summary(settings.get(s)));
      }
      table.save();
      if (tally.isComplete()) {
        journal.discard();
      }
      return new SweepReport(summaries, runs.count(), tally);
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }
}
