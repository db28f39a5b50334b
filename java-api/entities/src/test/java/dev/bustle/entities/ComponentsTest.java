package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.EveryElement;
import dev.bustle.entities.Parts.Everything;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Sprite;
import dev.bustle.entities.Parts.Stunned;
import dev.bustle.entities.Parts.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest extends InAWorld {
  @Test
  void everyTypeOfFieldKeepsItsValueInEveryKindOfView() {
    Entity other = world.create();
    Entity direct = world.create(Everything.class, EveryElement.class);
    Parts.fill(world.get(direct, Everything.class), other);
    Parts.fill(world.buffer(direct, EveryElement.class).add(), other);
    Entity looped = world.create(Everything.class, EveryElement.class, Frozen.class);
    world
        .query()
        .write(Everything.class)
        .writeBuffer(EveryElement.class)
        .with(Frozen.class)
        .forEach(
            (values, buffer) -> {
              Parts.fill(values, other);
              Parts.fill(buffer.add(), other);
            });
    Parts.fill(world.commands().add(other, Everything.class), other);
    Parts.fill(world.commands().append(other, EveryElement.class), other);
    world.restore(Snapshot.fromBytes(world.snapshot().toBytes()));
    world.remove(looped, Frozen.class);

    var all = world.query().read(Everything.class).readBuffer(EveryElement.class);
    assertThat(all.count()).isEqualTo(3);
    all.forEach(
        (values, buffer) -> {
          Parts.assertFilled(values, other);
          Parts.assertFilled(buffer.get(0), other);
        });
    Parts.assertFilled(world.get(looped, Everything.class), other);
  }

  @Test
  void aBulkCreationResetsUsedRowsAndListsReusedAndNewHandles() {
    var all = world.query().write(Position.class).write(Health.class);
    List<Entity> old = world.create(100, Position.class, Health.class);
    all.forEach((position, health) -> position.x(7));
    world.destroy(old.subList(10, 100));

    List<Entity> made = world.create(2 * Chunk.MAX_SIZE, Position.class, Health.class);

    assertThat(made).isEqualTo(all.entities().subList(10, all.count()));
    assertThat(made).allMatch(e -> world.get(e, Position.class).x() == 0);
    assertThat(made).allMatch(e -> world.get(e, Health.class).points() == 10);
    assertThatThrownBy(() -> made.get(made.size())).isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void anArrayOfClassesMayBeChangedBetweenCreations() {
    Class<?>[] classes = {Position.class};
    world.create(classes);
    classes[0] = Health.class;
    assertThat(world.has(world.create(classes), Health.class)).isTrue();
  }

  @Test
  void fieldsStartAtTheirDefaultsEvenInARowThatWasUsed() {
    Entity old = world.create(Everything.class, Health.class);
    Parts.fill(world.get(old, Everything.class), old);
    world.get(old, Health.class).points(0);
    assertThat(world.get(old, Health.class).isDead()).isTrue();
    world.destroy(old);
    Entity fresh = world.create(Everything.class, Health.class);
    assertThat(world.inspect(fresh))
        .hasToString(
            """
            entity 0v2
              Everything {flag=false, large=0, letter=\0, mood=CALM, other=Entity.NONE, precise=0.0, single=0.0, small=0, tiny=0, whole=0}
              Health {points=10}""");
  }

  @Test
  void rowsStayWholeOnceTheirCopyingIsCompiled() {
    List<Entity> all = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      Entity entity = world.create(Everything.class, Hit.class);
      assertThat(world.get(entity, Everything.class).precise()).isZero();
      Parts.fill(world.get(entity, Everything.class), entity);
      world.buffer(entity, Hit.class).add().amount(i);
      world.add(entity, Transform.class);
      all.add(entity);
    }
    all.forEach(entity -> world.add(entity, Stunned.class));
    for (Entity entity : all) {
      Parts.assertFilled(world.get(entity, Everything.class), entity);
      assertThat(world.buffer(entity, Hit.class))
          .extracting(Hit::amount)
          .containsExactly(entity.index());
      assertThat(world.get(entity, Transform.class).scale()).isEqualTo(1);
    }
    world
        .query()
        .write(Stunned.class)
        .withEntity()
        .scheduleParallel((s, e) -> s.enabled(e.index() % 3 == 0));
    world.query().write(Stunned.class).scheduleParallel(s -> s.turns(1));
    assertThat(all)
        .allMatch(e -> world.get(e, Stunned.class).turns() == (e.index() % 3 == 0 ? 1 : 0));
  }

  @Test
  void aSwitchedOffComponentKeepsItsValueMovesNothingAndCountsAsAbsent() {
    List<Entity> all = world.create(3, Stunned.class);
    Stunned held = world.get(all.get(1), Stunned.class);
    held.turns(4);
    world
        .query()
        .write(Stunned.class)
        .scheduleParallel(stunned -> stunned.enabled(stunned.turns() == 0));

    assertThat(world.query().with(Stunned.class).entities())
        .containsExactly(all.get(0), all.get(2));
    assertThat(world.query().without(Stunned.class).entities()).containsExactly(all.get(1));
    assertThat(held.turns()).isEqualTo(4);
    List<Boolean> present = new ArrayList<>();
    world.query().optional(Stunned.class).forEach(stunned -> present.add(stunned != null));
    assertThat(present).containsExactly(true, false, true);

    world
        .query()
        .write(Stunned.class)
        .includingDisabled()
        .forEach(stunned -> stunned.enabled(true));
    assertThat(world.query().with(Stunned.class).entities()).isEqualTo(all);
  }

  @Test
  void entitiesWithOneSharedValueShareChunks() {
    for (Entity entity : world.create(7, Health.class)) {
      world.setShared(entity, Team.class, team -> team.id(entity.index() % 2));
    }
    assertThat(world.archetypes())
        .containsExactly(
            new ArchetypeInfo(List.of("Health", "Team {id=0}"), 4, 1),
            new ArchetypeInfo(List.of("Health", "Team {id=1}"), 3, 1));
    List<Integer> ids = new ArrayList<>();
    world
        .query()
        .read(Team.class)
        .where(Team.class, team -> team.id() > 0)
        .forEach(team -> ids.add(team.id()));
    assertThat(ids).containsExactly(1, 1, 1);
  }

  @Test
  void theArchetypesOfOldSharedValuesAreDropped() {
    Entity entity = withHealth(3);
    for (int id = 0; id < 5000; id++) {
      world.setShared(entity, Team.class, team -> team.id(team.id() + 1));
    }
    assertThat(world.store.archetypes.all()).hasSizeLessThan(300);
    assertThat(world.query().where(Team.class, team -> team.id() == 5000).entities())
        .containsExactly(entity);
    assertThat(world.get(entity, Health.class).points()).isEqualTo(3);
  }

  @Test
  void aBufferGrowsUnderItsViewsAndRemovesInOrder() {
    DynamicBuffer<Hit> hits = world.addBuffer(world.create(), Hit.class);
    Hit first = hits.add();
    IntStream.range(1, 300).forEach(amount -> hits.add().amount(amount));
    first.amount(-1);
    hits.remove(1);
    assertThat(hits).hasSize(299).extracting(Hit::amount).startsWith(-1, 2, 3).endsWith(299);
    hits.clear();
    assertThatThrownBy(first::amount).hasMessageContaining("has 0 elements");
    assertThat(hits.add().amount()).isZero();
  }

  interface Pair extends BufferElement {
    long b();

    void b(long b);

    long a();

    void a(long a);
  }

  @Test
  void aBufferOfLongsIsCopiedInBulk() {
    DynamicBuffer<Pair> pairs = world.addBuffer(world.create(), Pair.class);
    pairs.setBits(new long[] {1, 2, 3, 4});
    assertThat(pairs.get(1).a()).isEqualTo(3);
    pairs.add().b(6);
    long[] bits = new long[5];
    assertThat(pairs.copyBitsTo(bits)).isEqualTo(6);
    assertThat(bits).containsExactly(1, 2, 3, 4, 0);
    assertRefused(() -> pairs.setBits(bits), "5 longs cannot fill", "Give 2");
  }

  @Test
  void plainObjectsAreComponents() {
    Entity entity = world.create();
    Sprite sprite = new Sprite("ship.png");
    world.set(entity, Sprite.class, sprite);
    world.add(entity, Health.class);
    List<Sprite> seen = new ArrayList<>();
    world.query().read(Sprite.class).schedule(seen::add).complete();
    assertThat(seen).singleElement().isSameAs(sprite).isSameAs(world.get(entity, Sprite.class));
  }

  @Test
  void aSingletonIsReadByJobsAndWrittenByTheCaller() {
    world.create(Health.class);
    world.create(Health.class, Prefab.class);
    Entity mover = world.create(Position.class);
    world.singleton(Health.class).points(7);
    world
        .query()
        .write(Position.class)
        .singleton(Health.class)
        .scheduleParallel((p, health) -> p.x(health.points()));
    assertThat(world.get(mover, Position.class).x()).isEqualTo(7);
  }

  @Test
  void anEntityIsListedAsDataWithItsDescriptions() {
    Entity entity = world.create(Frozen.class, Hit.class);
    world.buffer(entity, Hit.class).add().from(entity);
    world.describeWith("state", e -> Optional.of("number " + e.index()));
    world.describeWith("nothing", e -> Optional.empty());
    assertThat(world.inspect(entity))
        .isEqualTo(
            new EntityInfo(
                entity,
                Map.of(
                    "Frozen",
                    Map.of(),
                    "Hit",
                    Map.of("length", 1, "[0].amount", 0, "[0].from", entity)),
                Map.of("state", "number 0")));
    world.describeWith("state", null);
    assertThat(world.inspect(entity).descriptions()).isEmpty();
  }
}
