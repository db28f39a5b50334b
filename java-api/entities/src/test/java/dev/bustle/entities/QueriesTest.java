package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Follows;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Stunned;
import dev.bustle.entities.Parts.Velocity;
import dev.bustle.jobs.FloatColumn;
import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QueriesTest extends InAWorld {
  @Test
  void everyWayToRunAQueryVisitsEachEntityOnce() {
    world.create(9500, Position.class, Velocity.class);
    world.create(10, Position.class, Velocity.class, Health.class);
    world.create(10, Position.class, Velocity.class, Frozen.class);
    world.query().write(Velocity.class).withEntity().forEach((v, entity) -> v.x(entity.index()));
    var movers = world.query().write(Position.class).read(Velocity.class).without(Frozen.class);
    Query2.Body<Position, Velocity> move = (p, v) -> p.x(p.x() + v.x());
    Consumer<Chunk> moveChunk =
        chunk -> {
          float[] x = chunk.floats(Position.class, "x");
          float[] vx = chunk.floats(Velocity.class, "x");
          for (int row = 0; row < chunk.size(); row++) {
            x[row] += vx[row];
          }
        };
    movers.scheduleParallel(move);
    movers.schedule(move);
    movers.forEach(move);
    movers.scheduleChunksParallel(moveChunk);
    movers.scheduleChunks(moveChunk);
    movers.forEachChunk(moveChunk);
    assertThat(world.query().entities())
        .hasSize(9520)
        .allMatch(e -> world.get(e, Position.class).x() == (e.index() < 9510 ? 6 * e.index() : 0));
  }

  @Test
  void eachArgumentUpToEightIsInItsPlace() {
    Entity entity = world.create(Position.class, Velocity.class, Health.class, Hit.class);
    List<Object> seen = new ArrayList<>();
    var five =
        world
            .query()
            .withEntity()
            .read(Health.class)
            .write(Position.class)
            .optional(Frozen.class)
            .writeOptional(Velocity.class);
    five.forEach((e, h, p, f, v) -> v.x(h.points()));
    var six = five.readBuffer(Hit.class);
    six.forEach((e, h, p, f, v, hits) -> p.x(v.x() + hits.size()));
    var seven = six.lookup(Health.class);
    seven.forEach((e, h, p, f, v, hits, healths) -> p.y(healths.get(e).points()));
    var eight = seven.withCommands();
    eight.forEach(
        (e, h, p, f, v, hits, healths, commands) -> Collections.addAll(seen, e, p.x(), p.y(), f));
    assertThat(seen).containsExactly(entity, 10f, 10f, null);
    assertRefused(eight::withEntity, "at most 8");
  }

  @Test
  void aQueryIsImmutable() {
    world.create(Health.class, Frozen.class);
    var all = world.query().read(Health.class);
    assertThat(all.without(Frozen.class).count()).isZero();
    assertThat(all.count()).isEqualTo(1);
  }

  @Test
  void aChangeFilterWorksByChunkAndFiresOnDeclaredWrites() {
    List<Entity> all = world.create(3 * Chunk.MAX_SIZE, Health.class, Position.class);
    var changed = world.query().changed(Health.class);
    List<Integer> chunks = new ArrayList<>();
    world.addSystem(
        "watch",
        tick -> {
          chunks.add(changed.count() / Chunk.MAX_SIZE);
          changed.write(Health.class).schedule(health -> health.points(1));
        });
    List<Runnable> between =
        List.of(
            () -> {},
            () -> world.query().read(Health.class).write(Position.class).forEach((h, p) -> p.x(1)),
            () -> world.get(all.get(0), Health.class).points(),
            () -> world.get(all.get(Chunk.MAX_SIZE + 5), Health.class).points(5),
            () -> world.query().write(Health.class).scheduleParallel(health -> {}),
            () -> world.commands().add(all.get(1), Health.class).points(2),
            () -> world.restore(Snapshot.fromBytes(world.snapshot().toBytes())));
    for (Runnable change : between) {
      change.run();
      world.update(DT);
    }
    assertThat(chunks).containsExactly(3, 0, 0, 1, 3, 1, 0);
  }

  @Test
  void aJobLooksUpOtherEntities() {
    Entity leader = world.create(Position.class, Hit.class);
    world.buffer(leader, Hit.class).add().amount(2);
    List<Entity> followers = world.create(3000, Position.class, Follows.class);
    world.query().write(Follows.class).forEach(follows -> follows.leader(leader));
    world.query().write(Position.class).without(Follows.class).schedule(p -> p.x(5));
    world
        .query()
        .write(Position.class)
        .read(Follows.class)
        .lookup(Position.class)
        .lookup(Hit.class)
        .scheduleParallel(
            (p, follows, positions, hits) ->
                p.x(
                    positions.get(follows.leader()).x()
                        + hits.buffer(follows.leader(), Hit.class).get(0).amount()));
    world
        .query()
        .read(Follows.class)
        .writeLookup(Position.class)
        .schedule(
            (follows, positions) ->
                positions.get(follows.leader()).y(positions.get(follows.leader()).y() + 1));
    assertThat(world.get(followers.get(2999), Position.class).x()).isEqualTo(7);
    assertThat(world.get(leader, Position.class).y()).isEqualTo(3000);
  }

  @Test
  void aQueryRunsInsideAParallelQueryAfterItsWriters() {
    world.create(4, Health.class);
    List<Entity> sums = world.create(2100, Position.class);
    var healths = world.query().read(Health.class);
    world.query().write(Health.class).schedule(health -> health.points(3));
    world
        .query()
        .write(Position.class)
        .uses(healths)
        .scheduleParallel(
            p -> {
              healths.forEach(health -> p.x(p.x() + health.points()));
              p.y(healths.count());
            });
    assertThat(sums)
        .allMatch(
            e -> world.get(e, Position.class).x() == 12 && world.get(e, Position.class).y() == 4);
  }

  @Test
  void aQueryRunsInsideItselfOnTheCaller() {
    world.create(3, Health.class);
    var healths = world.query().write(Health.class);
    List<Integer> sums = new ArrayList<>();
    healths.forEach(outer -> healths.forEach(inner -> sums.add(outer.points() + inner.points())));
    assertThat(sums).hasSize(9).containsOnly(20);
  }

  @Test
  void columnsAreReachedByNameAndCopiedOutInOrder() {
    world.create(1500, Position.class);
    world.create(1500, Position.class, Frozen.class);
    world.query().write(Position.class).withEntity().forEach((p, entity) -> p.y(entity.index()));
    ComponentInfo info = world.component("Position");
    assertThat(info.fields()).isEqualTo(Map.of("x", float.class, "y", float.class));
    FloatColumn out = FloatColumn.allocate("out", 3000);
    var query = world.query().read(info.type()).writes(out);
    query
        .scheduleChunksParallel(
            chunk ->
                out.copyFrom(chunk.floats(info.type(), "y"), 0, chunk.firstIndex(), chunk.size()))
        .complete();
    List<Entity> order = query.entities();
    assertThat(IntStream.range(0, 3000).boxed()).allMatch(i -> out.get(i) == order.get(i).index());
  }

  @Test
  void aChunkReachesAllThatItsQueryDeclared() {
    Entity leader = withHealth(4);
    List<Entity> all = world.create(2, Stunned.class, Hit.class);
    world.get(all.get(0), Stunned.class).enabled(false);
    world
        .query()
        .write(Stunned.class)
        .writeBuffer(Hit.class)
        .optional(Position.class)
        .lookup(Health.class)
        .withCommands()
        .forEachChunk(
            chunk -> {
              assertThat(List.of(chunk.includes(0), chunk.includes(1), chunk.has(Position.class)))
                  .containsExactly(false, true, false);
              chunk.ints(Stunned.class, "turns")[1] =
                  chunk.lookup(Health.class).get(leader).points();
              chunk.buffer(1, Hit.class).add().amount(chunk.get(1, Stunned.class).turns());
              chunk.commands().destroy(chunk.entity(0));
            });
    assertThat(world.buffer(all.get(1), Hit.class).get(0).amount()).isEqualTo(4);
    assertThat(world.isAlive(all.get(0))).isFalse();
  }

  @Test
  void aQueryWaitsForAnOutsideJob() {
    Entity entity = withHealth(0);
    IntColumn bonus = IntColumn.allocate("bonus", 1);
    JobHandle filled = jobs.job("fill").writes(bonus).schedule(() -> bonus.fill(6));
    var rewarded = world.query().write(Health.class).reads(bonus);
    assertThatThrownBy(() -> rewarded.schedule(health -> {}))
        .isInstanceOf(JobSafetyException.class);
    rewarded.after(filled).schedule(health -> health.points(bonus.get(0)));
    assertThat(world.get(entity, Health.class).points()).isEqualTo(6);
  }

  @Test
  void aViewFromTheWorldWaitsForJobsThatCameAfterIt() {
    Health held = world.get(withHealth(1), Health.class);
    world.query().write(Health.class).schedule(health -> health.points(2));
    assertThat(held.points()).isEqualTo(2);
  }

  @Test
  void placeholdersAreReplacedInFieldsAndReplayedInSerialOrder() {
    List<Entity> leaders = world.create(5000, Health.class);
    world
        .query()
        .withEntity()
        .withCommands()
        .scheduleParallel(
            (leader, commands) -> {
              Entity first = commands.create(Frozen.class);
              Entity second = commands.instantiate(leader);
              commands.add(second, Follows.class).leader(first);
              commands.append(leader, Hit.class).from(second);
              commands.setParent(first, second);
            });
    world.complete();
    for (Entity leader : leaders) {
      Entity second = world.buffer(leader, Hit.class).get(0).from();
      Entity first = world.get(second, Follows.class).leader();
      assertThat(List.of(first.index(), second.index()))
          .containsExactly(5000 + 2 * leader.index(), 5001 + 2 * leader.index());
      assertThat(world.parent(first)).isEqualTo(second);
    }
  }

  @Test
  void aCommandSetsOnlyTheFieldsThatItWasGiven() {
    Entity prefab = world.create(Prefab.class, Position.class);
    world.get(prefab, Position.class).y(9);
    Commands commands = world.commands();
    commands.add(commands.instantiate(prefab), Position.class).x(1);
    world.complete();
    assertThat(world.singleton(Position.class))
        .extracting(Position::x, Position::y)
        .containsExactly(1f, 9f);
  }
}
