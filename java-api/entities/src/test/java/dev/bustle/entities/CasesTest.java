package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Follows;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Velocity;
import dev.bustle.jobs.IntList;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Small inputs that have broken other entity libraries. */
class CasesTest extends InAWorld {
  @Test
  void removingTheQueriedComponentFromAnotherEntityIsRefused() {
    withHealth(1);
    Entity b = withHealth(2);
    assertRefused(
        () -> world.query().read(Health.class).forEach(health -> world.remove(b, Health.class)),
        "remove a component while a query is running",
        "withCommands()");
  }

  @Test
  void removingTheQueriedComponentFromAnotherEntityIsDeferredByCommands() {
    withHealth(1);
    Entity b = withHealth(2);
    List<Integer> seen = new ArrayList<>();
    world
        .query()
        .read(Health.class)
        .withCommands()
        .forEach(
            (health, commands) -> {
              seen.add(health.points());
              commands.remove(b, Health.class);
            });
    assertThat(seen).containsExactly(1, 2);
    assertThat(world.has(b, Health.class)).isFalse();
  }

  @Test
  void anOldHandleStaysDeadWhenItsIndexIsUsedAgainInTheSameTick() {
    Entity old = withHealth(1);
    world.addSystem(
        "swap",
        tick -> {
          tick.commands().destroy(old);
          tick.commands().create(Health.class, Position.class);
          tick.commands().add(old, Health.class).points(-5);
        });
    world.update(DT);
    Entity fresh = world.query().entities().get(0);
    assertThat(fresh.index()).isEqualTo(old.index());
    assertThat(world.isAlive(old)).isFalse();
    assertRefused(() -> world.get(old, Health.class), "no entity 0v1", "isAlive");
    assertThat(world.get(fresh, Health.class).points()).isEqualTo(10);
    assertThat(world.has(fresh, Position.class)).isTrue();
  }

  @Test
  void commandsAfterADestroyDoNothing() {
    Entity doomed = withHealth(1);
    Entity bystander = withHealth(2);
    Commands commands = world.commands();
    commands.destroy(doomed);
    commands.add(doomed, Position.class).x(1);
    commands.remove(doomed, Health.class);
    commands.destroy(doomed);
    world.complete();
    assertThat(world.query().entities()).containsExactly(bystander);
    assertThat(world.create(2)).containsExactly(new Entity(0, 2), new Entity(2, 1));
  }

  @Test
  void anAddAndThenARemoveBothApply() {
    Entity entity = withHealth(1);
    world.commands().add(entity, Position.class).x(4);
    world.commands().remove(entity, Health.class);
    world.complete();
    assertThat(world.inspect(entity).components())
        .isEqualTo(Map.of("Position", Map.of("x", 4f, "y", 0f)));
  }

  @Test
  void aPrefabWorksAfterAnotherWithAChildWasDeleted() {
    Entity first = world.create(Prefab.class, Position.class);
    world.setParent(withHealth(1), first);
    world.destroy(first);
    Entity second = world.create(Prefab.class, Follows.class);
    Entity pattern = withHealth(7);
    world.setParent(pattern, second);
    world.get(second, Follows.class).leader(pattern);

    Entity copy = world.instantiate(second);

    Entity child = world.children(copy).get(0);
    assertThat(world.query().entities()).containsExactlyInAnyOrder(copy, child);
    assertThat(world.get(child, Health.class).points()).isEqualTo(7);
    assertThat(world.get(copy, Follows.class).leader()).isEqualTo(child);
  }

  @Test
  void aFixedStepSystemSeesARemovalFromAFrameWithNoStep() {
    Entity entity = withHealth(1);
    List<List<Entity>> seen = new ArrayList<>();
    world
        .addFixedStepGroup("fixed", 1)
        .addSystem("mourn", tick -> seen.add(tick.removed(Health.class)))
        .watches(Health.class);
    world.update(1);
    world.remove(entity, Health.class);
    for (int frame = 0; frame < 8; frame++) {
      world.update(0.25f);
    }
    assertThat(seen).containsExactly(List.of(), List.of(entity), List.of());
  }

  /** The benchmarks measure the time. At the square of these numbers, this would take minutes. */
  @Test
  void twoHundredThousandEntitiesAreDestroyedInEveryWay() {
    int count = 200_000;
    world.create(count, Position.class).forEach(world::destroy);
    world.create(count, Position.class);
    world
        .query()
        .withEntity()
        .withCommands()
        .scheduleParallel((e, commands) -> commands.destroy(e));
    world.complete();
    Entity parent = world.create();
    List<Entity> children = world.create(count, Position.class);
    children.forEach(child -> world.setParent(child, parent));
    children.forEach(world::destroy);
    assertThat(world.size()).isEqualTo(1);
    Entity last = parent;
    for (Entity link : world.create(count)) {
      world.setParent(link, last);
      last = link;
    }
    world.destroy(parent);
    assertThat(world.size()).isZero();
  }

  @Test
  void creatingAfterARestoreGivesTheSameIdsAndOrder() {
    List<Entity> first = world.create(5, Position.class);
    world.destroy(first.get(3));
    world.destroy(first.get(1));
    Snapshot before = world.snapshot();
    Supplier<List<Entity>> goOn =
        () -> {
          List<Entity> ids = new ArrayList<>(world.create(3, Velocity.class));
          ids.add(world.create(Health.class));
          ids.addAll(world.query().entities());
          return ids;
        };
    List<Entity> firstTime = goOn.get();
    world.create(Frozen.class);
    world.destroy(first.get(0));
    world.restore(before);
    assertThat(goOn.get()).isEqualTo(firstTime);
    world.restore(Snapshot.fromBytes(before.toBytes()));
    assertThat(goOn.get()).isEqualTo(firstTime);
  }

  @Test
  void readingAListThatAQueryIsStillFillingNamesTheJob() {
    withHealth(3);
    IntList points = IntList.create("points");
    JobHandle filling =
        world
            .query()
            .read(Health.class)
            .writes(points)
            .named("gather")
            .scheduleParallel(health -> points.add(health.points()));
    assertThatThrownBy(points::size)
        .isInstanceOf(JobSafetyException.class)
        .hasMessageContaining("\"gather\"");
    filling.complete();
    assertThat(points.get(0)).isEqualTo(3);
  }

  @Test
  void completingTheWorldInsideItsJobIsRefusedAndDoesNotDeadlock() {
    withHealth(1);
    assertRefused(
        () -> world.query().read(Health.class).schedule(health -> world.complete()).complete(),
        "only the world's caller may");
  }

  @Test
  void aLongChainOfJobsRunsAndClosingCompletesIt() {
    withHealth(0);
    AtomicInteger last = new AtomicInteger();
    var healths = world.query().write(Health.class);
    for (int i = 0; i < 10_000; i++) {
      healths.schedule(health -> health.points(health.points() + 1));
    }
    healths.schedule(health -> last.set(health.points()));
    world.close();
    assertThat(last).hasValue(10_000);
  }
}
