package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Entity;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Socket;
import dev.bustle.polarity.state.Tags;
import dev.bustle.polarity.state.Wave;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeamTest extends InAnArena {
  @Test
  void aBeamJoinsOnlyOppositesWithinItsRange() {
    run(1);
    assertThat(joined()).isTrue();
    run(1, FLIP, Helm.IDLE);
    assertThat(joined()).isFalse();
    place(5, 0, 18, 0);
    run(1, Helm.IDLE, FLIP);
    assertThat(joined()).isTrue();
    run(1, Helm.IDLE, RIGHT);
    assertThat(joined()).isFalse();
  }

  /** Shots do 10, so the two ships give 10 + 2 x 10; a drone's scrap adds 10; 12 m halve it. */
  @ParameterizedTest
  @CsvSource({
    "AZURE, 4, 0, 22.5",
    "AMBER, 4, 0, 22.5",
    "AZURE, 6, 0, 20",
    "AZURE, 12, 0, 15",
    "AMBER, 6, 3, 40",
    "AZURE, 12, 5, 40"
  })
  void itsDamageIsBothShotsWithOneDoubledPlusScrapAndFallsWithLength(
      Polarity polarity, float length, int drones, float damage) {
    place(10, length / 2, 10, -length / 2);
    gather(drones);
    Entity touched = dummy(Breed.DRONE, polarity, 10.8f, 0, 1000);
    Entity missed = dummy(Breed.DRONE, polarity, 10.9f, 0, 1000);
    run(1);
    assertThat(1000 - enemy(touched).health()).isCloseTo(damage, within(0.001f));
    run(59);
    assertThat(1000 - enemy(touched).health())
        .as("ten times a second")
        .isCloseTo(10 * damage, within(0.01f));
    assertThat(enemy(missed).health()).isEqualTo(1000);
  }

  @Test
  void onlyTheBeamsKillsBecomeScrap() {
    Entity shot = dummy(Breed.DRONE, Polarity.AMBER, 12, at(0).y(), 1);
    run(30, FIRE, Helm.IDLE);
    assertThat(world.isAlive(shot)).isFalse();
    assertThat(pieces()).isZero();
    gather(2);
    assertThat(pieces()).isEqualTo(2);
    assertThat(count(Enemy.class)).isZero();
  }

  /** A weight of 200 halves their 11 m/s, and nothing slows them more. */
  @ParameterizedTest
  @CsvSource({"0, 11", "5, 8.8", "20, 5.5", "60, 5.5"})
  void scrapSlowsBothShips(int drones, float metres) {
    gather(drones);
    run(1);
    run(60, RIGHT, RIGHT);
    assertThat(new float[] {at(0).x(), at(1).x()})
        .containsExactly(new float[] {6 + metres, 6 + metres}, within(0.001f));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 3, 1, 0",
    "0, -3, 1, 0",
    "1.8, 2.4, 0.8, -0.6",
    "1.8, -2.4, 0.8, 0.6",
    "3, 0, 0, 1"
  })
  void switchingAtOnceLaunchesTheScrapAtRightAngles(
      float dx, float dy, float alongX, float alongY) {
    place(10 + dx, dy - 1, 10 - dx, -dy - 1);
    gather(3);
    Entity ahead =
        dummy(
            Breed.DRONE,
            Polarity.AZURE,
            10 + 7 * alongX + 0.9f * dx,
            7 * alongY - 1 + 0.9f * dy,
            1000);
    Entity beside =
        dummy(
            Breed.DRONE,
            Polarity.AZURE,
            10 + 5 * alongX + 1.5f * dx,
            5 * alongY - 1 + 1.5f * dy,
            1000);
    run(1, FLIP, FLIP);
    Motion wave = at(world.query().with(Wave.class).entities().get(0));
    assertThat(new float[] {wave.vx() / wave.speed(), wave.vy() / wave.speed()})
        .containsExactly(new float[] {alongX, alongY}, within(0.001f));
    assertThat(pieces()).isZero();
    assertThat(game.ship(0).pace()).isEqualTo(1);
    run(90);
    assertThat(1000 - enemy(ahead).health())
        .as("5 x 30, at 6 m two thirds")
        .isCloseTo(100, within(0.01f));
    assertThat(enemy(beside).health()).isEqualTo(1000);
    assertThat(count(Wave.class)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "15, 1", "16, 0"})
  void atOnceIsWithinAQuarterOfASecondAndLaterTheScrapIsLost(int apart, int waves) {
    gather(3);
    run(1, FLIP, Helm.IDLE);
    run(apart - 1);
    run(1, Helm.IDLE, FLIP);
    assertThat(count(Wave.class)).isEqualTo(waves);
    assertThat(pieces()).isZero();
  }

  @Test
  void oneShipThatSwitchesTwiceLaunchesNothing() {
    gather(3);
    run(2, FLIP, Helm.IDLE);
    assertThat(count(Wave.class)).isZero();
    assertThat(pieces()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"AMBER, 5, 18", "AMBER, 4.9, 4.9", "AZURE, 8, 8"})
  void aShipDragsACoreOfTheOppositePolarityInItsReach(Polarity polarity, float from, float to) {
    place(10, 0, 30, -8);
    Entity core = core(polarity, from, 0);
    run(1);
    run(60, RIGHT, Helm.IDLE);
    run(180);
    assertThat(at(core).x())
        .as("3 m behind the ship at 21, if it is held")
        .isCloseTo(to, within(0.01f));
  }

  @Test
  void aTetherHurtsAsABeamDoesAndEndsWithASwitch() {
    place(10, 0, 30, -8);
    Entity core = core(Polarity.AMBER, 7, 0);
    Entity touched = dummy(Breed.DRONE, Polarity.AZURE, 8.5f, 0, 1000);
    run(1);
    assertThat(1000 - enemy(touched).health()).isCloseTo(30 * 0.8f, within(0.001f));
    run(1, FLIP, Helm.IDLE);
    run(60, RIGHT, Helm.IDLE);
    assertThat(at(core).x()).isEqualTo(7);
  }

  @Test
  void aGateOpensOnceItsCoreIsSeatedEvenByAShipThatHeldAnother() {
    place(10, 0, 2, -8);
    core(Polarity.AMBER, 9, 0);
    run(1);
    Entity gate = put(30, 0, Tags.Gate.class);
    Entity socket = put(17, 0, Socket.class);
    Entity core = core(Polarity.AMBER, 7, 0);
    world.get(core, Core.class).socket(socket);
    run(60, RIGHT, Helm.IDLE);
    assertThat(world.isAlive(gate)).isTrue();
    run(90);
    assertThat(at(core).x()).isEqualTo(17);
    assertThat(world.isAlive(gate)).isFalse();
  }

  private Entity core(Polarity polarity, float x, float y) {
    Entity core = put(x, y, Core.class);
    world.get(core, Core.class).polarity(polarity);
    return core;
  }
}
