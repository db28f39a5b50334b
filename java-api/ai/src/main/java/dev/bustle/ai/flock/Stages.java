package dev.bustle.ai.flock;

import static dev.bustle.bindings.Core.*;

import dev.bustle.ai.FlockSettings;
import dev.bustle.backend.Backend;
import dev.bustle.bindings.FlockKernels;
import dev.bustle.bindings.Isa;
import dev.bustle.bindings.Words;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A flock's tick: find each bird's cell, sort by cell, then steer. Any split gives one result. */
public final class Stages {
  private static final int SHARES_PER_THREAD = 8;

  /** Whole vectors, and enough work to be worth another thread. */
  private static final int GRAIN = 256;

  private final Birds birds;
  private final Words parameterWords = new Words(FLOCK_PARAMETERS);
  private final CellSort twinSort = new CellSort();
  private Words scratch = new Words(0);
  private @Nullable FlockKernels kernels;
  private @Nullable Parameters parameters;

  public Stages(Birds birds) {
    this.birds = birds;
  }

  /** The set-up runs first, in a job, and must call {@link #prepare}. */
  public JobHandle schedule(JobSystem jobs, Resource flock, JobHandle dependency, Runnable setUp) {
    int shares = jobs.threads() == 1 ? 1 : jobs.threads() * SHARES_PER_THREAD;
    JobHandle last = jobs.job("flock set-up").after(dependency).writes(flock).schedule(setUp);
    last =
        jobs.job("flock cells")
            .after(last)
            .writes(flock)
            .scheduleParallel(shares, 1, (from, to) -> share(FLOCK_KEYS, from, to, shares));
    last =
        jobs.job("flock sort").after(last).writes(flock).schedule(() -> share(FLOCK_SORT, 0, 1, 1));
    return jobs.job("flock steering")
        .after(last)
        .writes(flock)
        .scheduleParallel(shares, 1, (from, to) -> share(FLOCK_STEER, from, to, shares));
  }

  public void prepare(FlockSettings settings, long tick, float dt) {
    int count = birds.size();
    int cells = Math.max(FLOCK_MIN_CELLS, Integer.highestOneBit(Math.max(1, count - 1)) * 2);
    parameters = new Parameters(settings, birds, cells, tick, dt);
    Backend backend = settings.backend();
    if (backend.isNative()) {
      long needed = FlockKernels.scratchWords(count, cells);
      if (scratch.length() < needed) {
        scratch = new Words(FlockKernels.scratchWords(cells, cells));
      }
      parameters.writeTo(parameterWords);
      Isa isa = Isa.valueOf(backend.isa().toUpperCase(Locale.ROOT));
      kernels = new FlockKernels(isa, parameterWords, birds.words(), scratch, count, cells);
    } else {
      twinSort.makeRoom(cells);
      kernels = null;
    }
  }

  private void share(int kernel, int firstShare, int endShare, int shares) {
    int count = birds.size();
    int perShare = (count / shares / GRAIN + 1) * GRAIN;
    int from = Math.min(count, firstShare * perShare);
    int to = Math.min(count, endShare * perShare);
    Parameters p = Objects.requireNonNull(parameters);
    if (from == to || p.dt == 0) {
      return;
    }
    if (kernels != null) {
      kernels.run(kernel, from, to);
    } else if (kernel == FLOCK_KEYS) {
      twinSort.keys(p, birds.words(), from, to);
    } else if (kernel == FLOCK_SORT) {
      twinSort.sort(p, birds.words(), count);
    } else {
      new Flight(p, twinSort).steer(birds.words(), from, to);
    }
  }
}
