package dev.bustle.trials;

import static dev.bustle.trials.Trial.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.bustle.jobs.JobSystem;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Arrival;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import dev.bustle.trials.Laboratory.Reading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In every scene all arrive in time, and no two ever overlap by a fifth of a diameter. */
class QualityTest {
  private static final CrowdSettings USUAL = CrowdSettings.defaults();

  @AutoClose private final JobSystem jobs = JobSystem.create(1);

  private Scenes scenes(long seed) {
    return new Scenes(jobs, USUAL.withSeed(seed));
  }

  private static double finish(Trial trial, double limit) {
    return finish(trial, limit, () -> {});
  }

  private static double finish(Trial trial, double limit, Runnable afterTick) {
    double seconds = trial.finish(limit, afterTick);
    assertThat(trial.arrivals).hasSize(trial.agents()).noneMatch(Arrival::isBlocked);
    assertThat(trial.worstOverlap()).isLessThan(0.2);
    return seconds;
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2})
  void aCircleSwapsAcross(long seed) {
    Trial trial = scenes(seed).circle();
    finish(trial, 110);
    assertThat(trial.arrivals)
        .allMatch(done -> done.position().distanceTo(done.goal().corners().get(0)) < 1);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2})
  void twoGroupsPassInACorridor(long seed) {
    finish(scenes(seed).corridor(), 110);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1})
  void twoBlocksCross(long seed) {
    Trial trial = scenes(seed).crossing();
    finish(trial, 110);
    assertThat(trial.arrivals.get(949).time()).isLessThan(1.5 * 52 / 1.34);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1})
  void aRoomEmptiesThroughADoor(long seed) {
    finish(scenes(seed).door(), 450);
  }

  @Test
  void aBlockSettlesRoundAPointAndStandsStill() {
    Trial trial = scenes(0).rally();
    finish(trial, 110);
    trial.run(5);
    List<Vec3> rest = positions(trial);
    trial.run(1);
    assertThat(positions(trial)).isEqualTo(rest).allMatch(p -> p.distanceTo(at(0, 0)) < 22);
  }

  @Test
  void aGroupKeepsItsWidthRoundABendWhereCornersGiveAFile() {
    double diagonal = Math.hypot(20, 20);
    assertThat(spanAtTheBend(Waypoints.ADAPTIVE, 110)).isGreaterThan(diagonal / 3);
    assertThat(spanAtTheBend(Waypoints.CORNERS, 600)).isLessThan(diagonal / 10);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1})
  void reroutingRoundCongestionSavesAQuarterWithoutDithering(long seed) {
    double without = finish(scenes(seed).twoDoors(), 600);
    Trial trial = new Scenes(jobs, USUAL.withSeed(seed).withCongestion(true)).twoDoors();
    Map<Agent, Boolean> takesFarDoor = new HashMap<>();
    Map<Agent, Integer> changes = new HashMap<>();
    Runnable watch =
        () -> {
          for (Agent agent :
              trial.crowd.ticks() % 15 == 0 ? trial.crowd.agents() : List.<Agent>of()) {
            if (trial.crowd.position(agent).x() < 29) {
              boolean far = trial.crowd.route(agent).stream().anyMatch(p -> p.z() > 30);
              boolean was = Boolean.TRUE.equals(takesFarDoor.put(agent, far));
              changes.merge(agent, far == was ? 0 : 1, Integer::sum);
            }
          }
        };
    assertThat(finish(trial, 600, watch)).isLessThan(0.75 * without);
    assertThat(changes.values()).contains(0, 1).allMatch(count -> count <= 1);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1})
  void pedestriansWalkAsAtJulich(long seed) {
    Laboratory laboratory = new Laboratory(jobs, seed);
    for (Reading real : Laboratory.MEASURED) {
      Reading ours = laboratory.corridor(real.density());
      assertThat(ours.density()).isCloseTo(real.density(), withinPercentage(10));
      assertThat(ours.speed()).as("at %s", real).isCloseTo(real.speed(), within(0.2));
    }
    assertThat(laboratory.gateFlow()).isCloseTo(Laboratory.MEASURED_FLOW, withinPercentage(25));
  }

  /** Returns the metres of the diagonal that the middle 80% cross it within. */
  private double spanAtTheBend(Waypoints mode, double limit) {
    Trial trial = new Scenes(jobs, USUAL.withWaypoints(mode)).bend();
    Map<Agent, Double> crossings = new HashMap<>();
    Runnable watch =
        () -> {
          for (Agent agent : trial.crowd.agents()) {
            Vec3 p = trial.crowd.position(agent);
            if (p.x() + p.z() > 60) {
              crossings.putIfAbsent(agent, p.distanceTo(at(40, 20)));
            }
          }
        };
    finish(trial, limit, watch);
    double[] fromCorner = crossings.values().stream().mapToDouble(d -> d).sorted().toArray();
    return fromCorner[540] - fromCorner[60];
  }

  private static List<Vec3> positions(Trial trial) {
    return trial.crowd.agents().stream().map(trial.crowd::position).toList();
  }
}
