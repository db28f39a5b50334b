package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.polarity.bots.Bots;
import dev.bustle.polarity.enemies.Hangar;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Mood;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Route;
import dev.bustle.polarity.state.Tags;
import dev.bustle.polarity.state.Wave;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MindsTest extends InAnArena {
  @BeforeEach
  void makeTheShipsSafe() {
    game.ship(0).mercy(100_000);
    game.ship(1).mercy(100_000);
    game.ship(1).polarity(Polarity.AZURE);
  }

  private Entity launch(Breed breed, Polarity polarity, Route route, float x, float y) {
    Commands commands = world.commands();
    commands.add(Hangar.launch(commands, breed, polarity, x, y), Enemy.class).route(route);
    world.complete();
    return world.query().with(Enemy.class).entities().stream()
        .max(Comparator.comparing(Entity::index))
        .orElseThrow();
  }

  private String mind(Entity entity, String name) {
    return world.inspect(entity).descriptions().getOrDefault(name, "");
  }

  /** Returns the next so many states, each once for as long as it lasts. */
  private List<String> states(Entity entity, String name, int count) {
    List<String> states = new ArrayList<>();
    while (states.size() < count) {
      String before = mind(entity, name);
      runUntil(() -> !mind(entity, name).equals(before));
      states.add(mind(entity, name));
    }
    return states;
  }

  @Test
  void aDroneFliesItsRouteFromItsOwnLaneAndIsGoneAtTheEnd() {
    Entity drone = launch(Breed.DRONE, Polarity.AMBER, Route.DIVE, Arena.ENTRY, 6);
    run(60);
    assertThat(at(drone).distanceTo(34 - 5.5f, 6, 0)).isLessThan(0.01f);
    runUntil(() -> at(drone).x() < 10);
    assertThat(at(drone).y()).isEqualTo(-4);
    runUntil(() -> !world.isAlive(drone));
  }

  @Test
  void aWaspClosesInWhileHealthyAndBacksAwayOnceHurt() {
    Entity wasp = launch(Breed.WASP, Polarity.AMBER, Route.PICKET, Arena.ENTRY, 0);
    run(600);
    assertThat(at(wasp).x() - 6).isBetween(4f, 13f);
    enemy(wasp).health(0.2f * Breed.WASP.health());
    run(400);
    assertThat(at(wasp).x() - 6).isGreaterThan(17);
  }

  @Test
  void aHornetTakesThePolarityThatHurtsAndWhenWeakTheOneThatProtects() {
    Entity hornet = launch(Breed.HORNET, Polarity.AZURE, Route.PICKET, Arena.ENTRY, 0);
    run(300);
    assertThat(enemy(hornet).polarity()).isEqualTo(Polarity.AMBER);
    run(300);
    assertThat(enemy(hornet).polarity()).isEqualTo(Polarity.AMBER);
    enemy(hornet).health(0.2f * Breed.HORNET.health());
    run(300);
    assertThat(enemy(hornet).polarity()).isEqualTo(Polarity.AZURE);
  }

  @Test
  void aLancerDashesThroughThePlaceThatItShowed() {
    Entity lancer = launch(Breed.LANCER, Polarity.AMBER, Route.PICKET, Arena.ENTRY, 3);
    at(0).moveTo(14, -2, 0);
    assertThat(states(lancer, "lancer", 3)).containsExactly("patrol", "aim", "dash");
    at(0).moveTo(14, 6, 0);
    assertThat(runUntil(() -> at(lancer).distanceTo(14, -2, 0) < 0.4f)).isLessThan(60);
    assertThat(states(lancer, "lancer", 4)).containsExactly("burst", "daze", "return", "patrol");
  }

  @Test
  void aGunshipSwitchesAfterItsVolleysAndSwervesWhenHit() {
    Entity gunship = launch(Breed.GUNSHIP, Polarity.AMBER, Route.PICKET, Arena.ENTRY, 3);
    assertThat(states(gunship, "gunship", 6))
        .containsExactly("patrol", "line up", "wind up", "volley", "reverse", "patrol");
    assertThat(enemy(gunship).polarity()).isEqualTo(Polarity.AZURE);
    enemy(gunship).hurt(1);
    assertThat(states(gunship, "gunship", 2)).containsExactly("swerve", "line up");
  }

  @Test
  void aRaiderFleesByItsNestedMachineAndComesBackMended() {
    Entity raider = launch(Breed.RAIDER, Polarity.AMBER, Route.PICKET, Arena.ENTRY, 3);
    assertThat(states(raider, "raider", 3)).containsExactly("stalk", "wind up", "strafe");
    enemy(raider).health(100);
    assertThat(states(raider, "raider", 2)).containsExactly("flee / bolt", "flee / mend");
    at(0).moveTo(at(raider).x() - 3, at(raider).y(), 0);
    assertThat(states(raider, "raider", 1)).containsExactly("flee / cornered");
    at(0).moveTo(6, 0, 0);
    assertThat(states(raider, "raider", 4))
        .containsExactly("flee / bolt", "flee / mend", "flee / safe", "stalk");
    assertThat(enemy(raider).vigour()).isGreaterThanOrEqualTo(0.9f);
  }

  @Test
  void aFlockDivesTogetherAtTheShipThatItCanHurt() {
    place(4, 7, 18, -6);
    game.ship(1).polarity(Polarity.AMBER);
    IntStream.range(0, 30)
        .forEach(i -> launch(Breed.BIRD, Polarity.AZURE, Route.LINE, 28 + i % 5, i / 5f));
    run(290);
    assertThat(world.query().with(Enemy.class).entities())
        .hasSize(30)
        .allMatch(bird -> at(bird).distanceTo(at(1)) < 7);
  }

  @Test
  void theBossRaisesAShieldChargesOnceEightHaveDiedBurstsAndRests() {
    Entity boss = launch(Breed.BOSS, Polarity.AMBER, Route.LINE, Arena.ENTRY, 0);
    for (String burst : List.of("burst of rings", "burst of spirals", "burst of fans")) {
      runUntil(() -> world.children(boss).size() == 13);
      run(120);
      assertThat(world.children(boss)).allMatch(minion -> at(minion).x() < at(boss).x() - 1);
      world.destroy(world.children(boss).subList(0, 7));
      run(200);
      assertThat(mind(boss, "boss")).endsWith("guard");

      world.destroy(world.children(boss).get(0));
      run(1);
      assertThat(ticksIn(boss, Mood.WINDING_UP)).isCloseTo(120, within(2));
      world.destroy(world.query().with(Tags.Hostile.class));
      run(60);
      assertThat(count(Tags.Hostile.class)).as(burst).isGreaterThan(40);
      assertThat(60 + ticksIn(boss, Mood.ATTACKING)).isCloseTo(240, within(2));
      assertThat(ticksIn(boss, Mood.RESTING)).isCloseTo(180, within(3));
    }
    enemy(boss).health(0);
    run(1);
    assertThat(count(Enemy.class)).as("its shield dies with it").isZero();
  }

  private int ticksIn(Entity entity, Mood mood) {
    return runUntil(() -> enemy(entity).mood() != mood);
  }

  @Test
  void anEnemyThatNobodyKillsLeavesInTheEnd() {
    Entity sentry = launch(Breed.SENTRY, Polarity.AMBER, Route.ROAM, Arena.ENTRY, 0);
    assertThat(runUntil(() -> !world.isAlive(sentry))).isBetween(35 * 60, 40 * 60);
  }

  @Test
  void aBotAnswersAPersonsSwitchInTimeToLaunchTheScrap() {
    game.ship(1).polarity(Polarity.AMBER);
    gather(3);
    Bots bots = new Bots(world);
    for (int tick = 0; tick < 15; tick++) {
      List<Helm> helms = bots.fill(tick == 0 ? FLIP : Helm.IDLE, null);
      run(1, helms.get(0), helms.get(1));
    }
    assertThat(count(Wave.class)).isEqualTo(1);
  }
}
