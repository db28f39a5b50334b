package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.entities.Entity;
import dev.bustle.polarity.state.Block;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipsTest extends InAnArena {
  @Test
  void aShotCarriesThePolarityThatItsShipHadThen() {
    run(1, FIRE, Helm.IDLE);
    run(1, FLIP, Helm.IDLE);
    run(7, FIRE, Helm.IDLE);
    List<Polarity> shots = new ArrayList<>();
    world.query().read(Shot.class).forEach(shot -> shots.add(shot.polarity()));
    assertThat(shots).containsExactly(Polarity.AZURE, Polarity.AMBER);
  }

  @ParameterizedTest
  @CsvSource({"AZURE, 100, 85", "AMBER, 85, 100"})
  void onlyAShotOfTheOppositePolarityHurtsAShip(Polarity shot, int azureShip, int amberShip) {
    shootAt(0, shot, 15);
    shootAt(1, shot, 15);
    run(20);
    assertThat(List.of(game.ship(0).health(), game.ship(1).health()))
        .containsExactly(azureShip, amberShip);
    assertThat(count(Shot.class)).isZero();
  }

  @Test
  void onlyAnEnemyOfTheOppositePolarityHurtsByTouch() {
    place(5, 7, 25, -7);
    dummy(Breed.DRONE, Polarity.AZURE, 5, 7, 1000);
    dummy(Breed.DRONE, Polarity.AZURE, 25, -7, 1000);
    run(30);
    assertThat(List.of(game.ship(0).health(), game.ship(1).health())).containsExactly(100, 90);
  }

  @ParameterizedTest
  @CsvSource({"AZURE, 990", "AMBER, 980"})
  void anEnemyIsHurtByBothPolaritiesAndDoublyByTheOpposite(Polarity polarity, float left) {
    Entity target = dummy(Breed.DRONE, polarity, 15, at(0).y(), 1000);
    Entity behind = dummy(Breed.DRONE, polarity, 17, at(0).y(), 1000);
    run(1, FIRE, Helm.IDLE);
    run(60);
    assertThat(enemy(target).health()).isEqualTo(left);
    assertThat(enemy(behind).health()).isEqualTo(1000);
  }

  @Test
  void constantFireOverheatsTheGunAfterThirtyShotsForTwoAndAHalfSeconds() {
    List<Integer> shots = ticksOfShots(400, tick -> true);
    assertThat(shots.subList(0, 30))
        .isEqualTo(IntStream.range(0, 30).map(i -> 8 * i).boxed().toList());
    assertThat(shots.get(30) - shots.get(29)).isEqualTo(150);
  }

  @Test
  void burstsNeverOverheatAndOutshootConstantFire() {
    List<Integer> bursts = ticksOfShots(1500, tick -> tick % 150 < 120);
    assertThat(bursts).hasSize(10 * 15);
    assertThat(ticksOfShots(1500, tick -> true)).hasSize(4 * 30);
  }

  private List<Integer> ticksOfShots(int ticks, IntPredicate trigger) {
    List<Integer> shots = new ArrayList<>();
    var happenings = world.query().read(Happening.class);
    IntStream.range(0, ticks)
        .forEach(
            tick -> {
              run(1, trigger.test(tick) ? FIRE : Helm.IDLE, Helm.IDLE);
              happenings.forEach(
                  happening -> {
                    if (happening.what() == Happening.What.SHOT) {
                      shots.add(tick);
                    }
                  });
            });
    return shots;
  }

  @Test
  void aShipIsNoFasterOnADiagonalAndStaysOnTheScreen() {
    place(5, -5, 5, -5);
    run(60, RIGHT, new Helm(Helm.FULL, Helm.FULL, false, false));
    assertThat(at(0).distanceTo(5, -5, 0)).isCloseTo(11, within(0.001f));
    assertThat(at(1).distanceTo(5, -5, 0)).isCloseTo(11, within(0.001f));
    run(300, RIGHT, new Helm(-Helm.FULL, Helm.FULL, false, false));
    assertThat(new float[] {at(0).x(), at(1).x(), at(1).y()})
        .containsExactly(new float[] {31.45f, 0.55f, 8.45f}, within(0.001f));
  }

  @Test
  void sceneryStopsShipsAndShotsAndHurtsNobody() {
    place(5, 0, 5, 6);
    block(12, 0, 1, 2, false);
    block(12, 6, 2, 2, true);
    Entity sheltered = dummy(Breed.DRONE, Polarity.AMBER, 16, 0, 1000);
    run(120, new Helm(Helm.FULL, 0, true, false), RIGHT);
    assertThat(at(0).x()).isCloseTo(12 - 1 - 0.55f, within(0.001f));
    assertThat(at(1).x()).isCloseTo(12 - 2 - 0.55f, within(0.001f));
    assertThat(enemy(sheltered).health()).isEqualTo(1000);
    assertThat(game.ship(0).health() + game.ship(1).health()).isEqualTo(200);
  }

  private void block(float x, float y, float halfWidth, float halfHeight, boolean round) {
    Block block = world.get(put(x, y, Block.class), Block.class);
    block.halfWidth(halfWidth);
    block.halfHeight(halfHeight);
    block.round(round);
  }
}
