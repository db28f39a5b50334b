package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Velocity;
import dev.bustle.jobs.IntColumn;
import dev.bustle.jobs.JobFailedException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class SystemsTest extends InAWorld {
  private final List<String> log = new ArrayList<>();

  private EntitySystem logging(String name) {
    return tick -> log.add(name);
  }

  @Test
  void systemsRunAsAddedUnlessOrdered() {
    world.addSystem("draw", logging("draw")).after("physics");
    SystemGroup physics = world.addGroup("physics");
    physics.addSystem("collide", logging("collide"));
    physics.addSystem("move", logging("move")).before("collide");
    world.addSystem("input", logging("input")).before("physics");
    world.addSystem("sound", logging("sound"));
    world.update(DT);
    assertThat(log).containsExactly("input", "move", "collide", "draw", "sound");
    assertThat(world.systemTimes()).extracting(SystemTime::name).isEqualTo(log);
  }

  @Test
  void aSystemOrGroupRunsOnlyWhileItsRequiredQueriesPickSomething() {
    Query0 mortals = world.query().with(Health.class);
    world.addSystem("heal", logging("heal")).requires(mortals);
    world
        .addSystem("bleed", logging("bleed"))
        .requires(mortals)
        .requires(world.query().with(Position.class));
    SystemGroup physics = world.addFixedStepGroup("physics", DT);
    physics.requires(world.query().with(Position.class));
    physics.addSystem("move", logging("move"));
    Snapshot empty = world.snapshot();
    world.update(DT);
    assertThat(log).isEmpty();

    Entity entity = world.create(Health.class);
    world.update(DT);
    world.add(entity, Position.class);
    world.update(DT);
    world.restore(empty);
    world.update(DT);
    assertThat(log).containsExactly("heal", "heal", "bleed", "move");

    try (World other = World.create(world.jobs())) {
      assertRefused(() -> physics.requires(other.query()), "another world");
    }
  }

  @Test
  void aCycleIsNamedAndRefused() {
    world.addSystem("a", logging("a")).after("c");
    world.addSystem("b", logging("b")).after("a");
    SystemHandle c = world.addSystem("c", logging("c"));
    assertRefused(
        () -> c.after("b"), "cycle: \"a\" after \"c\" after \"b\" after \"a\"", "Drop one");
    world.update(DT);
    assertThat(log).containsExactly("c", "a", "b");
  }

  @Test
  void aMisspeltOrForeignNameIsRefusedBeforeAnySystemRuns() {
    world.addSystem("move", logging("move"));
    SystemHandle draw = world.addSystem("draw", logging("draw")).after("mvoe");
    assertRefused(() -> world.update(DT), "\"mvoe\"", "Did you mean \"move\"?");
    draw.remove();
    world.addGroup("late").addSystem("draw", logging("draw")).after("move");
    assertRefused(() -> world.update(DT), "in another group");
    assertRefused(() -> world.addSystem("move", logging("")), "new to this world");
    assertThat(log).isEmpty();
  }

  @Test
  void aFixedStepGroupKeepsItsRemainderThroughASnapshot() {
    SystemGroup fixed = world.addFixedStepGroup("fixed", 0.25f);
    fixed.addSystem(
        "step", tick -> log.add(tick.number() + "@" + tick.time() + "+" + tick.deltaTime()));
    world.update(0.625f);
    assertThat(fixed.stepFraction()).isEqualTo(0.5f);
    Snapshot saved = Snapshot.fromBytes(world.snapshot().toBytes());
    world.update(0.125f);
    world.restore(saved);
    world.update(0.125f);
    assertThat(log).containsExactly("0@0.0+0.25", "1@0.25+0.25", "2@0.5+0.25", "2@0.5+0.25");
    assertRefused(() -> world.update(1e30f), "over 10000 steps", "\"fixed\"");
    assertRefused(() -> world.update(Float.NaN), "cannot last NaN s");
    assertRefused(() -> world.addFixedStepGroup("still", 0), "above 0");
  }

  @Test
  void framesOfWholeStepsLoseNoneToRounding() {
    world.addFixedStepGroup("fixed", 1 / 60f).addSystem("step", logging(""));
    for (int frame = 1; frame <= 20; frame++) {
      world.update(1 / 20f);
      assertThat(log).hasSize(3 * frame);
    }
  }

  @Test
  void commandsReplayAtTheEndOfTheirGroup() {
    SystemGroup spawning = world.addGroup("spawning");
    spawning.addSystem("spawn", tick -> tick.commands().create());
    spawning.addSystem("early", tick -> log.add("" + world.size()));
    world.addSystem("late", tick -> log.add("" + world.size()));
    world.update(DT);
    assertThat(log).containsExactly("0", "1");
  }

  @Test
  void independentSystemsOverlap() {
    world.create(Position.class, Velocity.class, Health.class);
    CountDownLatch both = new CountDownLatch(2);
    Runnable meet =
        () -> {
          both.countDown();
          try {
            assertThat(both.await(60, TimeUnit.SECONDS)).isTrue();
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
        };
    var reading = world.query().read(Velocity.class);
    world.addSystem("move", tick -> reading.write(Position.class).schedule((v, p) -> meet.run()));
    world.addSystem("tire", tick -> reading.write(Health.class).schedule((v, h) -> meet.run()));
    world.update(DT);
    assertThat(both.getCount()).isZero();
  }

  @Test
  void outsideWorkIsOrderedByItsResource() {
    Entity entity = withHealth(2);
    IntColumn cell = IntColumn.allocate("cell", 1);
    world.addSystem(
        "triple",
        tick -> {
          world
              .query()
              .read(Health.class)
              .writes(cell)
              .schedule(health -> cell.set(0, health.points()));
          world.schedule(
              cell,
              after ->
                  jobs.job("outside")
                      .after(after)
                      .writes(cell)
                      .schedule(() -> cell.set(0, 3 * cell.get(0))));
          world
              .query()
              .write(Health.class)
              .reads(cell)
              .schedule(health -> health.points(cell.get(0)));
        });
    world.update(DT);
    world.update(DT);
    assertThat(world.get(entity, Health.class).points()).isEqualTo(18);
    assertThat(world.systemTimes().get(0).jobNanos()).isPositive();
  }

  @Test
  void aSystemSeesWhatWasAddedAndRemovedEvenAcrossARestore() {
    Entity old = withHealth(1);
    world
        .addSystem(
            "see", tick -> log.add(tick.added(Health.class) + "-" + tick.removed(Health.class)))
        .watches(Health.class);
    world.update(DT);
    world.destroy(withHealth(2));
    world.instantiate(world.create(Health.class, Prefab.class));
    world.destroy(old);
    Snapshot saved = Snapshot.fromBytes(world.snapshot().toBytes());
    world.update(DT);
    world.restore(saved);
    world.update(DT);
    world.destroy(world.query());
    world.update(DT);
    assertThat(log)
        .containsExactly(
            "[entity 0v1]-[]",
            "[entity 2v1]-[entity 0v1]",
            "[entity 2v1]-[entity 0v1]",
            "[]-[entity 2v1]");
  }

  @Test
  void aSystemAsAClassHasFiveSteps() {
    SystemGroup group = world.addGroup("group");
    SystemHandle handle = group.addSystem("steps", new Steps());
    world.update(DT);
    world.update(DT);
    group.setEnabled(false);
    world.update(DT);
    group.setEnabled(true);
    world.update(DT);
    world.close();
    assertThat(String.join(" ", log))
        .isEqualTo("create start update update stop start update stop destroy");
    assertThat(handle.isEnabled()).isFalse();
  }

  @Test
  void aSystemMayRemoveAnotherThatOthersAreOrderedAgainst() {
    world.addSystem("remover", tick -> world.system("doomed").remove());
    world.addSystem("doomed", new Steps());
    world.addSystem("last", logging("last")).after("doomed");
    world.update(DT);
    world.system("remover").remove();
    world.addSystem("another", tick -> {});
    world.update(DT);
    assertThat(log).containsExactly("create", "destroy", "last", "last");
  }

  @Test
  void aFailedJobIsThrownOnceAndItsCommandsAreDropped() {
    Entity entity = withHealth(1);
    SystemHandle faulty = world.addSystem("faulty", destroysAndThrows());
    assertThatThrownBy(() -> world.update(DT))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContainingAll("\"faulty\"", "boom 0");
    faulty.remove();
    world.update(DT);
    assertThat(world.isAlive(entity)).isTrue();
  }

  @Test
  void aSystemWithAHandlerIsSwitchedOffAndTheOthersGoOn() {
    Entity entity = world.create(5000, Health.class).get(0);
    world.addSystem("in a job", destroysAndThrows()).onFailure(e -> log.add(e.getMessage()));
    world
        .addSystem("on the caller", tick -> world.destroy(Entity.NONE))
        .onFailure(e -> log.add("dead"));
    world.addSystem(
        "heal", tick -> world.query().write(Health.class).schedule(h -> h.points(h.points() + 1)));
    world.update(DT);
    world.update(DT);
    assertThat(log).containsExactly("boom 0", "dead");
    assertThat(world.system("in a job").isEnabled()).isFalse();
    assertThat(world.get(entity, Health.class).points()).isEqualTo(12);
  }

  @Test
  void systemsAndTheirJobsAppearInAProfile() {
    withHealth(1);
    world.addSystem(
        "heal", tick -> world.query().write(Health.class).named("heal all").schedule(h -> {}));
    jobs.profiler().start();
    world.update(DT);
    assertThat(jobs.profiler().capture().timings())
        .extracting(timing -> timing.name())
        .contains("heal", "heal all");
  }

  private EntitySystem destroysAndThrows() {
    return tick ->
        world
            .query()
            .write(Health.class)
            .withEntity()
            .withCommands()
            .scheduleParallel(
                (health, entity, commands) -> {
                  commands.destroy(entity);
                  throw new IllegalStateException("boom " + entity.index());
                });
  }

  private final class Steps implements EntitySystem {
    @Override
    public void create(World world) {
      log.add("create");
    }

    @Override
    public void start(World world) {
      log.add("start");
    }

    @Override
    public void update(Tick tick) {
      log.add("update");
    }

    @Override
    public void stop(World world) {
      log.add("stop");
    }

    @Override
    public void destroy(World world) {
      log.add("destroy");
    }
  }
}
