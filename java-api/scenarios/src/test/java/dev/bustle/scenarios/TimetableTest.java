package dev.bustle.scenarios;

import static dev.bustle.scenarios.Fixtures.HALL;
import static dev.bustle.scenarios.Fixtures.scenario;
import static dev.bustle.scenarios.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.Waypoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Delays, inflow, areas to pass and several exits, against what a stopwatch would say. */
class TimetableTest {
  private static final String BUSY =
      "count=60, start=[1,1,5,5], via=[[8,14,12,18]], goal=[30,1,32,19], rate=4, delay=1, on_arrival='leave'";

  private static ScenarioRun finish(ScenarioRun run) {
    while (!run.isFinished()) {
      run.step();
    }
    return run;
  }

  private static Vec3 position(ScenarioRun run, int number) {
    return run.crowd().position(run.agent(number).orElseThrow());
  }

  @Test
  void aDelayAddsItsSecondsToTheWalk() {
    Scenario walk = scenario(HALL, "start=[2,2], goal=[12,2], speed=1");
    double prompt = finish(start(walk, 0)).arrivalTimes()[0];
    assertThat(prompt).isCloseTo(10, within(0.5));
    assertThat(finish(start(walk.with("group.0.delay=7.5"), 0)).arrivalTimes()[0])
        .isCloseTo(prompt + 7.5, within(0.1));
  }

  @Test
  void areasArePassedInOrderAndOnlyTheLastCountsAsArrival() {
    String tour = "start=[2,2], via=[[2,17], [14,17]], goal=[14,2], speed=1, on_arrival='leave'";
    ScenarioRun run = start(scenario(HALL, tour), 0);
    List<Vec3> left = new ArrayList<>(List.of(new Vec3(2, 0, 17), new Vec3(14, 0, 17)));
    while (!left.isEmpty() && !run.isFinished()) {
      if (position(run, 0).distanceTo(left.get(0)) < 0.4) {
        left.remove(0);
      }
      assertThat(run.arrived()).isZero();
      run.step();
    }
    assertThat(left).isEmpty();
    assertThat(finish(run).arrivalTimes()[0]).isCloseTo(15 + 12 + 15, within(1.5));
    assertThat(run.crowd().size()).isZero();
  }

  @Test
  void agentsEnterAtTheirRateAndKeepTheirNumbersInTrajectories(@TempDir Path folder)
      throws IOException {
    ScenarioRun run = start(scenario(HALL, BUSY.replace("60", "200"), "start=[35,5], speed=0"), 3);
    Path file = folder.resolve("rows.txt");
    try (Recorder rows = Recorder.trajectories(run, file, 1)) {
      while (!run.isFinished()) {
        run.step();
        rows.record();
      }
      rows.save();
    }
    Map<Integer, Integer> firstFrames = new TreeMap<>();
    Files.readAllLines(file).stream()
        .filter(row -> !row.startsWith("#"))
        .map(row -> row.split(" ", -1))
        .forEach(row -> firstFrames.putIfAbsent(Integer.valueOf(row[0]), Integer.valueOf(row[1])));
    assertThat(run.arrived()).isEqualTo(200);
    assertThat(firstFrames).hasSize(201).containsEntry(200, 0);
    for (int number = 0; number < 200; number++) {
      assertThat(firstFrames.get(number) / 30.0).isCloseTo(1 + number / 4.0, within(0.07));
    }
  }

  @Test
  void eachTakesTheExitThatIsNearestByRouteAndNotByAir() {
    String walled = "POLYGON ((0 0, 9 0, 9 19, 10 19, 10 0, 30 0, 30 20, 0 20, 0 0))";
    String exits = "goals=[[8,1], [24,1], [-9,-9]]";
    ScenarioRun run =
        finish(start(scenario(walled, "start=[11,1], " + exits, "start=[1,9], " + exits), 0));
    assertThat(run.arrived()).isEqualTo(2);
    assertThat(position(run, 0).x()).isCloseTo(24, within(1.0));
    assertThat(position(run, 1).x()).isCloseTo(8, within(1.0));
  }

  @Test
  void presetWaypointsAndCongestionReachTheCrowd() {
    Scenario plain = scenario(HALL, "start=[2,2], goal=[9,9]");
    Scenario other = plain.with("preset=Pedestrian", "waypoints=slots", "congestion=true");
    ScenarioRun run = start(other, 0);
    assertThat(run.crowd().settings(run.agents().get(0)).radius()).isCloseTo(0.18, within(1e-6));
    assertThat(run.crowd().waypoints()).isEqualTo(Waypoints.SLOTS);
    assertThat(other.plan().crowd().congestion()).isTrue();
    assertThat(plain.plan().crowd().congestion()).isFalse();
  }

  @Test
  void entrantsWaitForRoom() {
    ScenarioRun run = start(scenario(HALL, "count=20, start=[2,2], goal=[30,1,39,6], rate=999"), 0);
    while (!run.isFinished()) {
      run.step();
      for (int later = 1; later < run.crowd().size(); later++) {
        assertThat(position(run, later).distanceTo(position(run, later - 1))).isGreaterThan(0.4);
      }
    }
    assertThat(run.arrived()).isEqualTo(20);
  }

  @Test
  void anEntranceOffTheFloorIsRefusedBeforeTheRun() {
    Scenario late = scenario(HALL, "start=[19,9,21,11], goal=[2,2], rate=1, delay=100");
    assertThatThrownBy(() -> start(late, 0)).hasMessageContaining("holds no floor");
  }

  @Test
  void aRestoredRunGoesOnAsItDid() {
    ScenarioRun run = start(scenario(HALL, BUSY), 1);
    while (run.time() < 12) {
      run.step();
    }
    ScenarioRun.Snapshot midway = run.snapshot();
    List<Agent> entered = run.agents();
    long hash = finish(run).crowd().hash();
    assertThat(run.agents()).hasSize(60).hasSizeGreaterThan(entered.size());
    double[] times = run.arrivalTimes();
    run.restore(midway);
    assertThat(run.arrived()).isZero();
    assertThat(run.agents()).isEqualTo(entered);
    assertThat(finish(run).crowd().hash()).isEqualTo(hash);
    assertThat(run.arrivalTimes()).isEqualTo(times).doesNotContain(Double.NaN);
    assertThatThrownBy(() -> start(run.scenario(), 1).restore(midway))
        .hasMessageContaining("another run");
  }
}
