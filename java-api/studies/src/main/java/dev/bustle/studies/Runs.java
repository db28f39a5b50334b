package dev.bustle.studies;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.ScenarioException;
import dev.bustle.scenarios.ScenarioRun;
import dev.bustle.support.Hashes;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The runs of a sweep, by number, for a {@link Runner} to do. Immutable, safe on any thread, and
 * serializable with its levels.
 */
public final class Runs implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String SAMPLE =
      """
      walkable = "POLYGON ((0 0, 9 0, 9 6, 0 6, 0 0), (4 1, 5 1, 5 5, 4 5, 4 1))"
      group = [{ count = 20, start = [0, 0, 4, 6], goal = [8, 3] }]
      """;

  /** How a run ended, to be handed back to the sweep. */
  public static final class Outcome implements Serializable {
    private static final long serialVersionUID = 1;

    final int run;
    final @Nullable Measures measures;
    final String failure;

    private Outcome(int run, @Nullable Measures measures, String failure) {
      this.run = run;
      this.measures = measures;
      this.failure = failure;
    }
  }

  private final List<Setting> settings;
  private final long firstSeed;
  private final int seeds;
  private final @Nullable Long ticks;
  private final @Nullable String backend;
  private final String isa;

  Runs(
      List<Setting> settings,
      long firstSeed,
      int seeds,
      @Nullable Long ticks,
      @Nullable Backend backend) {
    this.settings = settings;
    this.firstSeed = firstSeed;
    this.seeds = seeds;
    this.ticks = ticks;
    this.backend = backend == null ? null : backend.name();
    isa = backend == null ? "" : backend.isa();
  }

  /** Does one run on the calling thread. If it fails, the outcome says so. */
  public Outcome run(int number) {
    Scenario scenario = setting(Objects.checkIndex(number, count())).scenario();
    try {
      return new Outcome(number, measure(scenario, seed(number), ticks), "");
    } catch (ScenarioException e) {
      return new Outcome(number, null, String.valueOf(e.getMessage()));
    } catch (RuntimeException | OutOfMemoryError e) {
      return new Outcome(number, null, e.toString());
    }
  }

  private Measures measure(Scenario scenario, long seed, @Nullable Long length) {
    try (JobSystem jobs = JobSystem.create(1)) {
      ScenarioRun run = scenario.start(jobs, seed, backend());
      Observer observer = new Observer(run);
      while (length == null ? !run.isFinished() : run.crowd().ticks() < length) {
        if (Thread.currentThread().isInterrupted()) {
          throw new IllegalStateException("The run was interrupted.");
        }
        run.step();
        observer.look();
      }
      return observer.measures();
    }
  }

  private Backend backend() {
    if (backend == null) {
      return Backend.auto();
    }
    return backend.equals("java") ? Backend.java() : Backend.nativeCore(isa);
  }

  int count() {
    return settings.size() * seeds;
  }

  Setting setting(int run) {
    return settings.get(run / seeds);
  }

  long seed(int run) {
    return firstSeed + run % seeds;
  }

  /** Hashes all that decides the results. A sample run stands for this release's steering. */
  long fingerprint() {
    long hash = measure(Scenario.parse(SAMPLE), 0, 200L).hash();
    hash = Hashes.mix(Hashes.mix(Hashes.mix(hash, firstSeed), seeds), ticks == null ? -1 : ticks);
    for (Setting setting : settings) {
      hash = Hashes.mix(hash, setting.scenario().fingerprint());
    }
    return hash;
  }
}
