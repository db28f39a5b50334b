package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.jobs.JobBuilder;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.navigation.crowd.route.Searches;
import java.util.function.IntConsumer;

/**
 * Schedules a crowd's tick as a chain of jobs. A tick is split into steps short enough that nobody
 * can pass through a wall or a body.
 *
 * <p>The chain's shape is a guess from the crowd as it is when scheduled, since a job that the tick
 * depends on may yet change the crowd. A wrong guess costs time and never changes the result. Where
 * there is nothing to share out, the steps are one job, with a span for each stage.
 */
public final class Stepper {
  private static final int FEWEST_PER_SORT_SHARE = 4096;
  private static final String SEARCH = "crowd route search";
  private static final String SORT = "crowd cell sort";
  private static final String AIM = "crowd waypoints";
  private static final String STEER = "crowd steering";

  private final JobSystem jobs;
  private final Resource crowd;
  private final Simulation simulation;
  private final Stages stages;
  private final Planning planning;
  private final Runnable sortAll;
  private final Runnable aimAll;
  private final Runnable steerAll;

  // The running tick, known only to its jobs.
  private int steps;
  private boolean stepping;

  public Stepper(JobSystem jobs, Resource crowd, Simulation simulation, Stages stages) {
    this.jobs = jobs;
    this.crowd = crowd;
    this.simulation = simulation;
    this.stages = stages;
    planning = new Planning(simulation);
    sortAll = () -> stages.sort(0);
    aimAll = () -> stages.aim(0, 1);
    steerAll = () -> stages.steer(0, 1);
  }

  public JobHandle schedule(float dt, JobHandle dependency) {
    boolean plans = jobs.threads() > 1 && planning.isNeeded();
    JobHandle last = plans ? scheduleRoutes(dependency) : dependency;
    if (jobs.threads() == 1 || simulation.agents.held() <= CROWD_BATCH) {
      return job("crowd tick", last).schedule(() -> tickSerially(dt, plans));
    }
    int guess = stepsIn(dt);
    for (int step = 0; step < guess; step++) {
      last = scheduleStep(dt, step, guess, plans, last);
    }
    return job("crowd arrivals", last).schedule(stages::conclude);
  }

  private JobHandle scheduleRoutes(JobHandle dependency) {
    JobHandle ordered = job("crowd orders", dependency).schedule(planning::begin);
    JobHandle searched =
        job(SEARCH, ordered)
            .scheduleParallel(Searches.DESKS, 1, (desk, end) -> planning.search(desk));
    return job("crowd formations", searched).schedule(planning::finish);
  }

  private JobHandle scheduleStep(
      float dt, int step, int guess, boolean planned, JobHandle dependency) {
    int held = simulation.agents.held();
    int sorts =
        Math.min(
            Math.min(jobs.threads(), Stages.MOST_SORT_SHARES), 1 + held / FEWEST_PER_SORT_SHARE);
    int batches = 1 + held / CROWD_BATCH;
    JobHandle ready =
        job("crowd set-up", dependency).schedule(() -> setUp(dt, step, guess, planned, sorts));
    JobHandle sorted = stage(SORT, ready, sorts, stages::sort);
    JobHandle aimed = stage(AIM, sorted, batches, share -> stages.aim(share, batches));
    return stage(STEER, aimed, batches, share -> stages.steer(share, batches));
  }

  private JobHandle stage(String name, JobHandle dependency, int shares, IntConsumer body) {
    return job(name, dependency)
        .scheduleParallel(
            shares,
            1,
            (share, end) -> {
              if (stepping) {
                body.accept(share);
              }
            });
  }

  private JobBuilder job(String name, JobHandle dependency) {
    return jobs.job(name).after(dependency).writes(crowd);
  }

  private int stepsIn(float dt) {
    return (int) Math.ceil(Math.max(simulation.briskest, MIN_PACE_PER_SECOND) * dt / MAX_PACE);
  }

  private void tickSerially(float dt, boolean planned) {
    start(dt, planned);
    for (int step = 0; step < steps; step++) {
      stepSerially(dt / steps);
    }
    stages.conclude();
  }

  private void stepSerially(float dt) {
    stages.prepare(dt, 1);
    jobs.profiler().time(SORT, sortAll);
    jobs.profiler().time(AIM, aimAll);
    jobs.profiler().time(STEER, steerAll);
  }

  private void start(float dt, boolean planned) {
    if (!planned && planning.isNeeded()) {
      jobs.profiler().time(SEARCH, planning::runSerially);
    }
    simulation.arrivals.clear();
    simulation.refreshExtremes();
    simulation.ticks++;
    steps = stepsIn(dt);
  }

  private void setUp(float dt, int step, int guess, boolean planned, int sorts) {
    if (step == 0) {
      start(dt, planned);
      for (int unscheduled = guess; unscheduled < steps; unscheduled++) {
        stepSerially(dt / steps);
      }
    }
    stepping = step < steps;
    if (stepping) {
      stages.prepare(dt / steps, sorts);
    }
  }
}
