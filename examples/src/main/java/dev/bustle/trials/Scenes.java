package dev.bustle.trials;

import static dev.bustle.trials.Trial.area;
import static dev.bustle.trials.Trial.at;
import static dev.bustle.trials.Trial.box;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Goal;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Vec3;

/** Sets up each scene, with agents of the game preset. The seed is that of the settings. */
record Scenes(JobSystem jobs, CrowdSettings settings) {
  private static final AgentSettings WALKER = AgentSettings.defaults();
  private static final AgentSettings LEAVER = WALKER.withOnArrival(OnArrival.LEAVE);

  /** 250 swap across a circle of radius 30 m. */
  Trial circle() {
    Trial trial = new Trial(jobs, box(-33, -33, 33, 33), settings);
    for (int i = 0; i < 250; i++) {
      double angle = (i + 0.1 * trial.random.nextDouble()) * Math.PI / 125;
      double x = 30 * StrictMath.cos(angle);
      double z = 30 * StrictMath.sin(angle);
      trial.add(at(x, z), WALKER, Goal.point(at(-x, -z)), i * 4 / 250);
    }
    return trial;
  }

  /** Two groups of 200 meet in a corridor 8 m wide and 60 m long, and leave by its ends. */
  Trial corridor() {
    Trial trial = new Trial(jobs, box(0, 0, 60, 8), settings);
    for (int i = 0; i < 200; i++) {
      trial.add(trial.inBlock(i, 8, 1, 1.5, 0.5), LEAVER, area(59, 0, 60, 8), 0);
      trial.add(trial.inBlock(i, 8, 1, 34.5, 0.5), LEAVER, area(0, 0, 1, 8), 1);
    }
    return trial;
  }

  /** Two blocks of 500, at one per square metre, cross to goals of their own 52 m on. */
  Trial crossing() {
    Trial trial = new Trial(jobs, box(-40, -40, 40, 40), settings);
    for (int i = 0; i < 1000; i++) {
      Vec3 p = trial.inBlock(i / 2, 22, 1, -37, -10.5);
      if (i % 2 == 0) {
        trial.add(p, WALKER, Goal.point(at(p.x() + 52, p.z())), 0);
      } else {
        trial.add(at(p.z(), p.x()), WALKER, Goal.point(at(p.z(), p.x() + 52)), 1);
      }
    }
    return trial;
  }

  /** 1,000 leave a room 30 m square by a door of 1.2 m. */
  Trial door() {
    String room =
        "POLYGON ((0 0, 30 0, 30 14.4, 30.3 14.4, 30.3 5, 38 5, 38 25, 30.3 25, 30.3 15.6, 30 15.6, 30 30, 0 30, 0 0))";
    Trial trial = new Trial(jobs, room, settings);
    for (int i = 0; i < 1000; i++) {
      trial.add(trial.inBlock(i, 32, 0.9, 1, 1), LEAVER, area(35, 5, 38, 25), 0);
    }
    return trial;
  }

  /** 2,000 in a square block are sent to the origin. */
  Trial rally() {
    Trial trial = new Trial(jobs, box(-80, -26, 26, 26), settings);
    for (int i = 0; i < 2000; i++) {
      trial.add(trial.inBlock(i, 45, 1, -78, -22), WALKER, Goal.point(at(0, 0)), 0);
    }
    return trial;
  }

  /** 600 round the bend of a hall 20 m wide with arms of 60 m. Its inner corner is at (40, 20). */
  Trial bend() {
    Trial trial =
        new Trial(jobs, "POLYGON ((0 0, 60 0, 60 60, 40 60, 40 20, 0 20, 0 0))", settings);
    for (int i = 0; i < 600; i++) {
      trial.add(trial.inBlock(i, 24, 0.8, 1, 0.8), LEAVER, area(40, 57, 60, 60), 0);
    }
    return trial;
  }

  /** 600 leave a room whose wall at x = 30 has a near door of 1.2 m and a far one of 3 m. */
  Trial twoDoors() {
    String rooms =
        """
        POLYGON ((0 0, 30 0, 30 9.4, 30.3 9.4, 30.3 0, 45 0, 45 40, 30.3 40, 30.3 37, 30 37, 30 40,
          0 40, 0 0), (30 10.6, 30.3 10.6, 30.3 34, 30 34, 30 10.6))""";
    Trial trial = new Trial(jobs, rooms, settings);
    for (int i = 0; i < 600; i++) {
      trial.add(trial.inBlock(i, 24, 0.8, 1, 0.8), LEAVER, area(40, 6, 45, 14), 0);
    }
    return trial;
  }
}
