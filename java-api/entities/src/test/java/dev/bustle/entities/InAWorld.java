package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.jobs.JobSystem;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a world on three threads. */
abstract class InAWorld {
  static final float DT = 1 / 60f;

  final JobSystem jobs = JobSystem.create(3);
  final World world = World.create(jobs);

  @AfterEach
  void close() {
    world.close();
    jobs.close();
  }

  /** Checks that a call is refused with these words, and leaves the world as it was. */
  void assertRefused(Runnable call, String... words) {
    long before = world.hash();
    assertThatThrownBy(call::run).hasMessageContainingAll(words);
    assertThat(world.hash()).isEqualTo(before);
  }

  Entity withHealth(int points) {
    Entity entity = world.create(Parts.Health.class);
    world.get(entity, Parts.Health.class).points(points);
    return entity;
  }
}
