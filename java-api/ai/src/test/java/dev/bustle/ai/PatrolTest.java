package dev.bustle.ai;

import static org.assertj.core.api.Assertions.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PatrolTest {
  private final PatrolState state = PatrolState.create();
  private final Motion motion = Motion.at(0, 0, 0);

  private static PatrolBuilder row(PatrolBuilder builder) {
    return builder.through(1, 0, 0).through(2, 0, 0).through(3, 0, 0);
  }

  private static List<Integer> visits(Patrol patrol, long id, int count) {
    PatrolState state = PatrolState.create();
    Motion motion = Motion.at(0, 0, 0);
    List<Integer> visited = new ArrayList<>();
    for (boolean going = true; going && visited.size() < count; ) {
      int aim = state.point();
      going = patrol.move(state, motion, id, 1, 0.4f);
      if (state.arrivals() > visited.size()) {
        visited.add(aim);
      }
    }
    return visited;
  }

  @Test
  void eachOrderVisitsItsPoints() {
    assertThat(visits(row(Patrol.once()).build(), 0, 8)).containsExactly(0, 1, 2);
    assertThat(visits(row(Patrol.loop()).build(), 0, 8)).containsExactly(0, 1, 2, 0, 1, 2, 0, 1);
    assertThat(visits(row(Patrol.pingPong()).build(), 0, 8))
        .containsExactly(0, 1, 2, 1, 0, 1, 2, 1);
  }

  @Test
  void aWeightedPatrolVisitsPointsAsItsMarkovChainPredicts() {
    Patrol patrol =
        Patrol.random()
            .through(1, 0, 0)
            .through(2, 0, 0)
            .weighted(6)
            .through(3, 0, 0)
            .weighted(3)
            .build();
    List<Integer> visited = visits(patrol, 5, 20_000);

    // A point's share is w(W - w), normalised: 9, 24 and 21 of 54.
    assertThat(Collections.frequency(visited, 0) / 20_000.0).isCloseTo(9 / 54.0, within(0.01));
    assertThat(Collections.frequency(visited, 1) / 20_000.0).isCloseTo(24 / 54.0, within(0.01));
    assertThat(visits(patrol, 5, 50))
        .isEqualTo(visited.subList(0, 50))
        .isNotEqualTo(visits(patrol, 6, 50));
  }

  @Test
  void aPatrolOfOnePointGoesThereAndWaits() {
    for (PatrolBuilder builder :
        List.of(Patrol.once(), Patrol.loop(), Patrol.pingPong(), Patrol.random())) {
      Patrol patrol = builder.through(3, 0, 4).build();
      state.restart();
      motion.moveTo(0, 0, 0);
      for (int tick = 0; tick < 100; tick++) {
        assertThat(patrol.move(state, motion, 0, 1, 0.3f)).isEqualTo(tick < 16);
      }
      assertThat(motion.distanceTo(3, 0, 4)).isZero();
      assertThat(motion.speed()).isZero();
      assertThat(state.arrivals()).isOne();
    }
  }

  @Test
  void thePlaceAtAGivenTimeDoesNotDependOnTheTick() {
    Patrol patrol =
        Patrol.loop().through(4, 0, 0).waiting(1.5f).through(4, 0, 6).through(0, 0, 0).build();
    for (int ticks : new int[] {1, 7, 300}) {
      state.restart();
      motion.moveTo(0, 0, 0);
      for (int tick = 0; tick < ticks; tick++) {
        patrol.move(state, motion, 0, 2, 5f / ticks);
      }
      assertThat(motion.distanceTo(4, 0, 3)).isLessThan(1e-3f);
      assertThat(motion.vz()).isCloseTo(2, within(1e-4f));
    }
  }

  @Test
  void pointsThatCoincideDoNotHangATick() {
    assertThat(Patrol.loop().through(0, 0, 0).through(0, 0, 0).build().move(state, motion, 0, 1, 1))
        .isTrue();
  }

  @Test
  void misuseNamesTheFix() {
    state.point(7);

    assertThatThrownBy(() -> row(Patrol.loop()).build().move(state, motion, 0, 1, 1))
        .hasMessageContaining("restart()");
    assertThatThrownBy(() -> Patrol.loop().build()).hasMessageContaining("through(x, y, z)");
    assertThatThrownBy(() -> row(Patrol.loop()).weighted(2))
        .hasMessageContaining("Patrol.random()");
  }

  @Test
  void aMovedPatrolIsWalkedAsOneWithMovedPoints() {
    Patrol moved =
        Patrol.pingPong()
            .through(0, 0, 0)
            .through(4, 0, 3)
            .waiting(1)
            .build()
            .movedBy(8, 1, 0)
            .movedBy(2, 0, -5);
    Patrol written = Patrol.pingPong().through(10, 1, -5).through(14, 1, -2).waiting(1).build();
    PatrolState movedState = PatrolState.create();
    PatrolState writtenState = PatrolState.create();
    Motion one = Motion.at(0, 0, 0);
    Motion other = Motion.at(0, 0, 0);
    for (int tick = 0; tick < 300; tick++) {
      moved.move(movedState, one, 0, 3, 0.1f);
      written.move(writtenState, other, 0, 3, 0.1f);
      assertThat(one.distanceTo(other)).isZero();
    }
    assertThat(movedState.arrivals()).isGreaterThan(5);
    assertThatIllegalArgumentException().isThrownBy(() -> moved.movedBy(Float.NaN, 0, 0));
  }
}
