package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Everything;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Sprite;
import dev.bustle.jobs.IntList;
import dev.bustle.jobs.JobFailedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Enough entities for what only pays on many: generated copiers, streaks and turning round. */
class LongRunsTest extends InAWorld {
  private static final int COUNT = 20_000;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void rowsKeepTheirValuesAndTakeTheOrderOfTwoListsWithTheLastFillingEachGap(boolean shuffled) {
    List<Entity> all = new ArrayList<>(world.create(COUNT, Everything.class, Position.class));
    for (Entity entity : all) {
      world.set(entity, Sprite.class, new Sprite("" + entity.index()));
      world.get(entity, Position.class).y(entity.index());
      Everything values = world.get(entity, Everything.class);
      values.small((short) entity.index());
      values.precise(entity.index());
      values.other(entity);
    }
    Rows without = new Rows(all);
    Rows with = new Rows(List.of());
    Random random = new Random(1);
    for (int round = 0; round < 4; round++) {
      if (shuffled) {
        Collections.shuffle(all, random);
      }
      for (Entity entity : all.subList(0, COUNT - 3000 * round)) {
        if (round % 2 == 1) {
          assertThat(world.remove(entity, Health.class)).isEqualTo(with.moveTo(without, entity));
        } else if (without.moveTo(with, entity)) {
          Health health = world.add(entity, Health.class);
          assertThat(health.points()).isEqualTo(10);
          health.points(-entity.index());
        } else {
          assertThat(world.add(entity, Health.class).points()).isEqualTo(-entity.index());
        }
      }
      assertThat(world.query().with(Health.class).entities()).isEqualTo(with.order);
      assertThat(world.query().without(Health.class).entities()).isEqualTo(without.order);
    }

    for (Entity entity : all) {
      Everything values = world.get(entity, Everything.class);
      assertThat(List.of(values.small(), values.precise(), values.other()))
          .isEqualTo(List.of((short) entity.index(), (double) entity.index(), entity));
      assertThat(world.get(entity, Position.class).y()).isEqualTo(entity.index());
      assertThat(world.get(entity, Sprite.class).file()).isEqualTo("" + entity.index());
    }
  }

  @Test
  void theMiddleOfAStreakKeepsEveryRule() {
    List<Entity> all = world.create(COUNT, Position.class);
    Entity dead = world.create(Position.class);
    Entity stranger = world.create(Frozen.class);
    world.destroy(dead);
    all.subList(0, 5000).forEach(entity -> world.add(entity, Health.class));
    Health stale = world.add(all.get(5000), Health.class);
    world.add(all.get(5001), Health.class).points(7);

    assertThatThrownBy(stale::points).hasMessageContaining("before a structural change");
    assertThat(world.add(all.get(5001), Health.class).points()).isEqualTo(7);
    assertThat(world.remove(all.get(5002), Health.class)).isFalse();
    assertRefused(() -> world.add(dead, Health.class), "destroyed");
    assertRefused(() -> world.add(new Entity(-3, 0), Health.class), "placeholder");
    assertRefused(() -> world.add(all.get(5002), Parent.class), "setParent");
    List<Entity> seen = new ArrayList<>();
    world.addSystem("watch", tick -> seen.addAll(tick.added(Health.class))).watches(Health.class);
    world.add(all.get(5002), Health.class);
    world.add(stranger, Health.class);
    world.update(DT);
    assertThat(seen).contains(all.get(5002), stranger);
    assertThat(world.has(stranger, Position.class)).isFalse();
  }

  @Test
  void aPassGivesTheSameListAndTheSameFailureInEitherDirection() {
    world.create(COUNT, Position.class);
    IntList list = IntList.create("indices");
    for (int pass = 0; pass < 2; pass++) {
      list.clear();
      world.query().withEntity().writes(list).scheduleParallel(e -> list.add(e.index())).complete();
      assertThat(list.toArray()).isEqualTo(IntStream.range(0, COUNT).toArray());
    }
    for (int pass = 0; pass < 2; pass++) {
      assertThatThrownBy(
              world
                      .query()
                      .withEntity()
                      .scheduleParallel(
                          entity -> {
                            throw new IllegalStateException("at " + entity);
                          })
                  ::complete)
          .isInstanceOf(JobFailedException.class)
          .hasRootCauseMessage("at entity 0v1");
    }
  }

  private static final class Rows {
    final List<Entity> order = new ArrayList<>();
    private final Map<Entity, Integer> places = new HashMap<>();

    Rows(List<Entity> entities) {
      entities.forEach(this::add);
    }

    boolean moveTo(Rows other, Entity entity) {
      Integer place = places.get(entity);
      if (place != null) {
        Entity last = order.get(order.size() - 1);
        order.set(place, last);
        places.put(last, place);
        order.remove(order.size() - 1);
        places.remove(entity);
        other.add(entity);
      }
      return place != null;
    }

    private void add(Entity entity) {
      places.put(entity, order.size());
      order.add(entity);
    }
  }
}
