package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.polarity.bots.Bots;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Shot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RescueTest extends InAnArena {
  private static final int SECOND = 60;

  @BeforeEach
  void wreckTheSecondShip() {
    place(4, 0, 20, 0);
    shootAt(1, Polarity.AZURE, 100);
    runUntil(() -> game.ship(1).wrecked());
  }

  private int ticksUntilGameOver() {
    return runUntil(() -> game.stage().outcome() == Outcome.LOST);
  }

  private void comeWithin(float metres) {
    at(0).moveTo(20 - metres, 0, 0);
  }

  @Test
  void withNoHelpTheGameIsOverAfterThreeSeconds() {
    assertThat(ticksUntilGameOver()).isEqualTo(3 * SECOND);
  }

  @Test
  void threeSecondsOfBeamReviveItEvenFromTheLastMoment() {
    run(3 * SECOND - 1);
    comeWithin(5);
    assertThat(runUntil(() -> !game.ship(1).wrecked())).isEqualTo(3 * SECOND);
    assertThat(game.ship(1).health()).isEqualTo(50);
    assertThat(game.stage().outcome()).isEqualTo(Outcome.RUNNING);
  }

  @Test
  void aPartnerOfTheSamePolarityHasNoBeamToHelpWith() {
    game.ship(0).polarity(Polarity.AMBER);
    comeWithin(1);
    assertThat(ticksUntilGameOver()).isEqualTo(3 * SECOND);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 60, 179})
  void anInterruptionGivesThreeSecondsPlusTheTimeSpent(int spent) {
    run(2 * SECOND);
    comeWithin(4);
    run(spent);
    comeWithin(5.1f);
    assertThat(ticksUntilGameOver()).isEqualTo(3 * SECOND + spent);
  }

  @Test
  void switchingInterruptsItTooAndTheBeamsTimeAddsUp() {
    comeWithin(4);
    run(SECOND);
    run(1, FLIP, Helm.IDLE);
    run(4 * SECOND - 2);
    run(1, FLIP, Helm.IDLE);
    assertThat(1 + runUntil(() -> !game.ship(1).wrecked())).isEqualTo(2 * SECOND);
  }

  @Test
  void aWreckObeysNoControls() {
    run(SECOND, Helm.IDLE, new Helm(Helm.FULL, 0, true, true));
    assertThat(at(1).x()).isEqualTo(20);
    assertThat(count(Shot.class)).isZero();
    assertThat(game.ship(1).sinceSwitch()).isGreaterThan(SECOND);
  }

  @Test
  void twoWrecksEndTheGameAtOnce() {
    game.ship(0).health(0);
    assertThat(ticksUntilGameOver()).isEqualTo(1);
  }

  @Test
  void aBotSwitchesComesOverAndRevivesIt() {
    game.ship(0).polarity(Polarity.AMBER);
    Bots bots = new Bots(world);
    for (int tick = 0; tick < 5 * SECOND; tick++) {
      run(1, bots.fill(null, Helm.IDLE).get(0), Helm.IDLE);
    }
    assertThat(game.ship(1).health()).isEqualTo(50);
  }
}
