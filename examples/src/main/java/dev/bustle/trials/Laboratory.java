package dev.bustle.trials;

import static dev.bustle.trials.Trial.area;
import static dev.bustle.trials.Trial.at;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.AgentSettings;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.OnArrival;
import dev.bustle.navigation.Preset;
import dev.bustle.navigation.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Repeats two experiments of Forschungszentrum Jülich with the pedestrian preset. */
record Laboratory(JobSystem jobs, long seed) {
  /** People per square metre, and their mean speed in metres a second. */
  record Reading(double density, double speed) {}

  /** Computed from the trajectories that are published with PedPy, as is the flow. */
  static final List<Reading> MEASURED =
      List.of(
          new Reading(0.50, 1.34),
          new Reading(1.14, 1.20),
          new Reading(1.68, 0.96),
          new Reading(3.06, 0.34));

  static final double MEASURED_FLOW = 1.15;

  private static final double WIDTH = 1.8;
  private static final double FILLED = 120;
  private static final double WATCHED_FROM = 45;
  private static final double WATCHED_TO = 95;
  private static final int SECONDS = 10;
  private static final AgentSettings PERSON = Preset.PEDESTRIAN.agent();

  /** Fills a one-way corridor, lets it settle, and watches a part that its ends do not disturb. */
  Reading corridor(double density) {
    Trial trial = start(Trial.box(0, 0, 2 * FILLED, WIDTH));
    int count = (int) (density * WIDTH * FILLED);
    List<Vec3> places = new ArrayList<>();
    while (places.size() < count) {
      Vec3 place =
          at(
              0.2 + (places.size() + 3 * trial.random.nextDouble()) * FILLED / count,
              0.2 + (WIDTH - 0.4) * trial.random.nextDouble());
      if (places.subList(Math.max(places.size() - 30, 0), places.size()).stream()
              .allMatch(other -> other.distanceTo(place) > 2 * PERSON.radius())
          || trial.random.nextInt(500) == 0) {
        places.add(place);
        trial.add(place, PERSON, area(2 * FILLED - 2, 0, 2 * FILLED, WIDTH), 0);
      }
    }
    trial.run(SECONDS);
    List<Agent> people = trial.crowd.agents();
    double metres = 0;
    int sightings = 0;
    for (int second = 0; second < SECONDS; second++) {
      double[] before = people.stream().mapToDouble(p -> trial.crowd.position(p).x()).toArray();
      trial.run(1);
      for (int i = 0; i < count; i++) {
        if (before[i] >= WATCHED_FROM && before[i] < WATCHED_TO) {
          metres += trial.crowd.position(people.get(i)).x() - before[i];
          sightings++;
        }
      }
    }
    return new Reading(
        sightings / (WIDTH * (WATCHED_TO - WATCHED_FROM)) / SECONDS, metres / sightings);
  }

  /** Returns how many a second of 75 leave a pen 5.6 m wide by a gate 0.5 m wide and 1.1 m deep. */
  double gateFlow() {
    Trial trial =
        start(
            "POLYGON ((-8 -2.8, 0 -2.8, 0 -0.25, 1.1 -0.25, 1.1 -2.8, 5 -2.8, 5 2.8, 1.1 2.8, 1.1 0.25, 0 0.25, 0 2.8, -8 2.8, -8 -2.8))");
    AgentSettings leaver = PERSON.withOnArrival(OnArrival.LEAVE);
    for (int i = 0; i < 75; i++) {
      trial.add(trial.inBlock(i, 9, 0.6, -5.4, -2.4), leaver, area(3, -2.8, 5, 2.8), 0);
    }
    double end = trial.finish(600, () -> {});
    return (trial.arrivals.size() - 1) / (end - trial.arrivals.get(0).time());
  }

  private Trial start(String level) {
    return new Trial(
        jobs, level, CrowdSettings.defaults().withPreset(Preset.PEDESTRIAN).withSeed(seed));
  }
}
