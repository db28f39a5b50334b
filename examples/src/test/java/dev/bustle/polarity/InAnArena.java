package dev.bustle.polarity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.ai.Motion;
import dev.bustle.backend.Backend;
import dev.bustle.entities.Entity;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Scrap;
import dev.bustle.polarity.state.Shot;
import dev.bustle.polarity.state.Tags;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * A game with no script, in which a test places what it needs. Ship 0 is azure and ship 1 amber.
 */
abstract class InAnArena {
  static final Helm FIRE = new Helm(0, 0, true, false);
  static final Helm FLIP = new Helm(0, 0, false, true);
  static final Helm RIGHT = new Helm(Helm.FULL, 0, false, false);

  final JobSystem jobs = JobSystem.create(1);
  final World world = World.create(jobs);
  final Game game = new Game(world, 0, Backend.java());

  @BeforeEach
  void begin() {
    game.begin(Level.PATROLS);
    world.system("direct").setEnabled(false);
  }

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  void run(int ticks) {
    run(ticks, Helm.IDLE, Helm.IDLE);
  }

  void run(int ticks, Helm first, Helm second) {
    for (int tick = 0; tick < ticks; tick++) {
      game.step(new Move(first, second));
    }
  }

  /** Returns the ticks that it took. */
  int runUntil(BooleanSupplier condition) {
    int ticks = 0;
    for (; !condition.getAsBoolean(); ticks++) {
      assertThat(ticks).as("ticks waited").isLessThan(3000);
      run(1);
    }
    return ticks;
  }

  Motion at(int seat) {
    return at(game.stage().ship(seat));
  }

  Motion at(Entity entity) {
    return world.get(entity, Motion.class);
  }

  void place(float x0, float y0, float x1, float y1) {
    at(0).moveTo(x0, y0, 0);
    at(1).moveTo(x1, y1, 0);
  }

  Entity put(float x, float y, Class<?> component) {
    Entity entity = world.create(component, Motion.class);
    at(entity).moveTo(x, y, 0);
    return entity;
  }

  /** Places an enemy with no mind. */
  Entity dummy(Breed breed, Polarity polarity, float x, float y, float health) {
    Entity entity = put(x, y, Enemy.class);
    enemy(entity).breed(breed);
    enemy(entity).polarity(polarity);
    enemy(entity).health(health);
    return entity;
  }

  Enemy enemy(Entity entity) {
    return world.get(entity, Enemy.class);
  }

  void shootAt(int seat, Polarity polarity, int damage) {
    Motion from = Motion.at(at(seat).x() + 2, at(seat).y(), 0).setVelocity(-12, 0, 0);
    world.commands().add(Shot.fire(world.commands(), from, polarity, damage), Tags.Hostile.class);
    world.complete();
  }

  boolean joined() {
    return world.get(game.stage().beam(), Beam.class).on();
  }

  int pieces() {
    return world.buffer(game.stage().beam(), Scrap.class).size();
  }

  /** Lets the beam kill so many drones, each of which is worth 10. */
  void gather(int drones) {
    for (int i = 0; i < drones; i++) {
      dummy(
          Breed.DRONE, Polarity.AZURE, (at(0).x() + at(1).x()) / 2, (at(0).y() + at(1).y()) / 2, 1);
    }
    run(1);
  }

  int count(Class<?> component) {
    return world.query().with(component).count();
  }
}
