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
 * depends on may yet change the crowd. A wrong guess costs time and never changes the result.
 */
public final class Stepper {
  private static final int FEWEST_PER_SORT_SHARE = 4096;

  private final JobSystem jobs;
  private final Resource crowd;
  private final Simulation simulation;
  private final Stages stages;
  private final Planning planning;

  // The running tick, known only to its jobs.
  private int steps;
  private boolean stepping;

  public Stepper(JobSystem jobs, Resource crowd, Simulation simulation, Stages stages) {
    this.jobs = jobs;
    this.crowd = crowd;
    this.simulation = simulation;
    this.stages = stages;
    planning = new Planning(simulation);
  }

  public JobHandle schedule(float dt, JobHandle dependency) {
    boolean plans = planning.isNeeded();
    JobHandle last = plans ? scheduleRoutes(dependency) : dependency;
    int guess = stepsIn(dt);
    for (int step = 0; step < guess; step++) {
      last = scheduleStep(dt, step, guess, plans, last);
    }
    return job("crowd arrivals", last).schedule(stages::conclude);
  }

  private JobHandle scheduleRoutes(JobHandle dependency) {
    JobHandle ordered = job("crowd orders", dependency).schedule(planning::begin);
    JobHandle searched =
        job("crowd route search", ordered)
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
    JobHandle sorted = stage("crowd cell sort", ready, sorts, stages::sort);
    JobHandle aimed =
        stage("crowd waypoints", sorted, batches, share -> stages.aim(share, batches));
    return stage("crowd steering", aimed, batches, share -> stages.steer(share, batches));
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

  private void setUp(float dt, int step, int guess, boolean planned, int sorts) {
    if (step == 0) {
      if (!planned) {
        planning.runSerially();
      }
      simulation.arrivals.clear();
      simulation.refreshExtremes();
      simulation.ticks++;
      steps = stepsIn(dt);
      for (int unscheduled = guess; unscheduled < steps; unscheduled++) {
        stages.stepSerially(dt / steps);
      }
    }
    stepping = step < steps;
    if (stepping) {
      stages.prepare(dt / steps, sorts);
    }
  }
}
