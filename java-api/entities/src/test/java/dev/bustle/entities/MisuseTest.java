package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Follows;
import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Sprite;
import dev.bustle.entities.Parts.Team;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each error gives its fix, and leaves the world whole. */
class MisuseTest extends InAWorld {
  private final Entity entity = withHealth(1);
  private final Query1<Health> healths = world.query().read(Health.class);

  interface NoSetter extends Component {
    int size();
  }

  interface HasText extends Component {
    String text();

    void text(String text);
  }

  interface Bean extends Component {
    float getX();

    void setX(float x);
  }

  interface Mismatched extends Component {
    float x();

    void x(double x);
  }

  interface TwoKinds extends Component, BufferElement {}

  interface BadDefault extends Component {
    @Default(300)
    byte size();

    void size(byte size);
  }

  interface Forgotten {
    int size();
  }

  @Name("Health")
  interface OtherHealth extends Component {}

  record NotAnInterface() implements Component {}

  @Test
  void aDeadHandle() {
    Entity dead = withHealth(2);
    world.destroy(dead);
    List<Runnable> calls =
        List.of(
            () -> world.get(dead, Health.class),
            () -> world.add(dead, Frozen.class),
            () -> world.remove(dead, Health.class),
            () -> world.destroy(dead),
            () -> world.destroy(List.of(entity, dead)),
            () -> world.instantiate(dead),
            () -> world.setParent(entity, dead),
            () -> world.inspect(dead),
            () -> healths.lookup(Health.class).forEach((health, others) -> others.get(dead)));
    calls.forEach(call -> assertRefused(call, "no entity 1v1", "isAlive"));
    for (Entity forged :
        List.of(
            Entity.NONE,
            new Entity(1, -1),
            new Entity(1, 2),
            new Entity(99, 1),
            new Entity(-1, 1))) {
      assertThat(world.isAlive(forged)).isFalse();
    }
  }

  @Test
  void aMissingComponent() {
    assertRefused(
        () -> world.get(entity, Position.class),
        "no Position on entity 0v1",
        "[Health]",
        "Add it first");
    assertRefused(() -> world.buffer(entity, Hit.class), "no Hit");
    assertRefused(
        () -> world.singleton(Position.class), "0 entities have Position", "Create it first");
    assertRefused(() -> world.component("Helth"), "Did you mean \"Health\"?");
  }

  @Test
  void aStructuralChangeOrAWorldCallInAJob() {
    Commands callers = world.commands();
    Health held = world.get(entity, Health.class);
    List<Runnable> calls =
        List.of(
            world::create,
            () -> world.destroy(entity),
            () -> world.add(entity, Frozen.class),
            () -> world.get(entity, Health.class),
            world::snapshot,
            held::points,
            () -> callers.destroy(entity));
    for (Runnable call : calls) {
      assertRefused(
          () -> healths.named("ai").scheduleParallel(health -> call.run()).complete(),
          "Job \"ai\" cannot",
          "withCommands()");
    }
  }

  @Test
  void aStructuralChangeOnTheCallerWaitsForRunningJobs() {
    world.query().write(Health.class).schedule(health -> health.points(5));
    Entity later = world.create(Health.class);
    assertThat(world.get(entity, Health.class).points()).isEqualTo(5);
    assertThat(world.get(later, Health.class).points()).isEqualTo(10);
  }

  @Test
  void aBadlyDeclaredComponent() {
    Map.of(
            NoSetter.class, "Add \"void size(int size);\"",
            HasText.class, "text() returns String",
            Bean.class, "setX(...) is not half of a field",
            Mismatched.class, "x(...) is not half of a field",
            TwoKinds.class, "Extend only one",
            BadDefault.class, "@Default(300.0) does not fit size()",
            Forgotten.class, "Make it extend Component",
            OtherHealth.class, "another name with @Name",
            NotAnInterface.class, "Make it an interface",
            int.class, "it is a primitive")
        .forEach(
            (type, fix) ->
                assertRefused(() -> world.create(Position.class, type), type.getSimpleName(), fix));
  }

  @Test
  void aWriteThroughAReadView() {
    world.addBuffer(entity, Hit.class).add();
    world.add(entity, Team.class);
    assertRefused(
        () -> healths.forEach(health -> health.points(2)), "Health is read-only", "write(...)");
    assertRefused(
        () -> healths.lookup(Health.class).forEach((h, all) -> all.get(entity).points(2)),
        "read-only");
    assertRefused(
        () -> healths.readBuffer(Hit.class).forEach((h, hits) -> hits.clear()), "read-only");
    assertRefused(
        () -> healths.readBuffer(Hit.class).forEach((h, hits) -> hits.get(0).amount(1)),
        "read-only");
    assertRefused(() -> world.get(entity, Team.class).id(1), "setShared");
    assertRefused(() -> healths.write(Team.class), "is shared");
    assertRefused(() -> healths.write(Parent.class), "setParent");
    assertRefused(() -> world.remove(entity, Children.class), "setParent");
  }

  @Test
  void aViewThatIsKeptTooLong() {
    Health stale = world.get(entity, Health.class);
    DynamicBuffer<Hit> staleHits = world.addBuffer(entity, Hit.class);
    world.create();
    assertRefused(
        () -> stale.points(3), "before a structural change", "Get it from the world again");
    assertRefused(staleHits::add, "before a structural change");
    List<Runnable> uses = new ArrayList<>();
    world
        .query()
        .write(Health.class)
        .writeBuffer(Hit.class)
        .lookup(Health.class)
        .withCommands()
        .forEach(
            (health, hits, all, commands) ->
                Collections.addAll(
                    uses,
                    health::points,
                    () -> health.points(9),
                    hits::add,
                    () -> all.get(entity),
                    commands::create));
    healths.forEachChunk(chunk -> uses.add(() -> chunk.ints(Health.class, "points")));
    assertThat(uses).hasSize(6).allSatisfy(use -> assertRefused(use, "kept"));
  }

  @Test
  void aParallelJobThatWouldRace() {
    var writing = world.query().write(Health.class);
    assertRefused(
        () -> writing.lookup(Health.class).scheduleParallel((h, all) -> all.get(entity)).complete(),
        "writes Health in parallel",
        "Use schedule");
    assertRefused(
        () -> writing.uses(healths).scheduleParallel(h -> healths.forEach(other -> {})).complete(),
        "writes Health in parallel");
    assertRefused(
        () -> healths.writeLookup(Position.class).scheduleParallel((h, all) -> {}),
        "cannot run in parallel");
    assertRefused(() -> healths.uses(writing).scheduleParallel(h -> {}), "cannot run in parallel");
    assertRefused(
        () -> writing.schedule(h -> healths.forEach(other -> {})).complete(),
        "did not declare",
        "uses(...)");
    assertRefused(
        () -> healths.forEach(h -> writing.schedule(other -> {})),
        "cannot schedule a job while a query is running");
  }

  @Test
  void aPlaceholderOutsideItsCommands() {
    world.add(entity, Follows.class);
    Entity placeholder = world.commands().create();
    assertRefused(() -> world.get(placeholder, Health.class), "placeholder 0");
    assertRefused(() -> world.get(entity, Follows.class).leader(placeholder), "commands.add");
    assertRefused(() -> world.commands().destroy(placeholder), "made by other commands");
  }

  @Test
  void aWrongColumn() {
    assertRefused(
        () -> healths.forEachChunk(chunk -> chunk.ints(Health.class, "point")),
        "Did you mean \"points\"?");
    assertRefused(
        () -> healths.forEachChunk(chunk -> chunk.floats(Health.class, "points")), "Ask for int[]");
    assertRefused(
        () -> healths.forEachChunk(chunk -> chunk.floats(Position.class, "x")),
        "did not declare Position");
    assertRefused(() -> healths.read(Hit.class), "readBuffer");
  }

  @Test
  void aCommandThatFailsDoesNotStopTheOthers() {
    world.commands().setParent(entity, entity);
    world.commands().add(entity, Frozen.class);
    assertThatThrownBy(world::complete).hasMessageContaining("cannot be a child");
    assertThat(world.has(entity, Frozen.class)).isTrue();
  }

  @Test
  void whatIsOutOfRangeOrOutOfTurn() {
    assertRefused(() -> world.create(-1, Health.class), "Ask for 0 to 99999999");
    assertRefused(() -> world.instantiate(entity, Integer.MAX_VALUE), "Ask for 0 to");
    assertRefused(() -> world.set(entity, Sprite.class, null), "remove(...)");
    try (World other = World.create(jobs)) {
      assertRefused(() -> world.destroy(other.query()), "another world");
    }
    world.addSystem("saver", tick -> world.snapshot());
    assertThatThrownBy(() -> world.update(DT)).hasMessageContaining("after update(...) returns");
    world.close();
    assertThatThrownBy(world::create).hasMessageContaining("closed");
  }
}
