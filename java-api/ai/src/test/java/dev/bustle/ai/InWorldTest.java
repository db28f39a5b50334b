package dev.bustle.ai;

import static dev.bustle.ai.Behaviour.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class InWorldTest {
  public interface Purse extends Component {
    int coins();

    void coins(int coins);
  }

  public interface Bird extends Component {}

  private static final float DT = 0.1f;
  private static final Key<Integer> LUCK = Key.ofInt("luck");
  private static final Patrol PATROL =
      Patrol.random().through(0, 0, 1).waiting(0.2f).through(1, 0, 0).through(2, 0, 2).build();

  private static final BehaviourTree<Purse> GAMBLER =
      BehaviourTree.of(
          "gambler",
          sequence(
              random(sleep(0.2f), sleep(0.5f)),
              action(
                  "bet",
                  (purse, tick) -> {
                    tick.set(LUCK, tick.getInt(LUCK) + tick.random().nextInt(9));
                    purse.coins(purse.coins() + tick.getInt(LUCK));
                    return Status.SUCCESS;
                  },
                  LUCK)));

  private static final StateMachine<Purse> SPENDER =
      StateMachine.<Purse>builder("spender")
          .state("save")
          .when("rich", purse -> purse.coins() > 10, "shop")
          .on("sale", "shop")
          .state("shop")
          .after(0.3f, "save")
          .nest(
              StateMachine.<Purse>builder("shopping")
                  .state("pay")
                  .onUpdate((purse, tick) -> purse.coins(purse.coins() - tick.random().nextInt(5)))
                  .build())
          .build();

  private static World village(JobSystem jobs, Backend backend, int size) {
    World world = World.create(jobs);
    world.create(
        size, Purse.class, TreeState.class, MachineState.class, PatrolState.class, Motion.class);
    for (Entity bird : world.create(size, Bird.class, Motion.class)) {
      world
          .get(bird, Motion.class)
          .moveTo((float) (bird.index() % 40), 0, (float) bird.index() / 40);
    }
    world.addSystem("gamble", GAMBLER.system(Purse.class));
    world.addSystem("spend", SPENDER.system(Purse.class));
    var walkers = world.query().write(PatrolState.class).write(Motion.class).withEntity();
    world.addSystem(
        "walk",
        tick ->
            walkers.scheduleParallel(
                (state, motion, e) -> PATROL.move(state, motion, e.bits(), 3, DT)));
    FlockSettings settings =
        FlockSettings.defaults().withBackend(backend).withWeight(FlockRule.TARGET, 1);
    world.addSystem(
        "fly", Flock.system(Bird.class, tick -> settings.withTarget((float) tick.time(), 0, 0)));
    return world;
  }

  private static long hashAfter(World world, int ticks) {
    IntStream.range(0, ticks).forEach(tick -> world.update(DT));
    return world.hash();
  }

  @Test
  void oneHashOnAnyThreadsAndAfterRollbackOrAFile(@TempDir Path folder) throws IOException {
    try (JobSystem one = JobSystem.create(1);
        JobSystem four = JobSystem.create(4);
        World serial = village(one, Backend.java(), 2500);
        World parallel = village(four, Backend.auto(), 2500)) {
      assertThat(hashAfter(parallel, 12)).isEqualTo(hashAfter(serial, 12));
      Snapshot middle = parallel.snapshot();
      middle.save(folder.resolve("village"));
      long end = hashAfter(parallel, 12);

      parallel.restore(middle);
      serial.restore(Snapshot.load(folder.resolve("village")));

      assertThat(hashAfter(parallel, 12)).isEqualTo(end);
      assertThat(hashAfter(serial, 12)).isEqualTo(end);
      List<Entity> people = serial.query().with(Purse.class).entities();
      assertThat(people.stream().map(e -> serial.get(e, Purse.class).coins()).distinct())
          .hasSizeGreaterThan(10);
    }
  }

  @Test
  void theInspectorShowsTheActiveStateAndBranch() {
    try (JobSystem jobs = JobSystem.create(1);
        World world = village(jobs, Backend.java(), 1)) {
      Entity person = world.query().with(Purse.class).entities().get(0);
      SPENDER.send(world.buffer(person, MachineState.class), "sale");
      GAMBLER.blackboard(world.buffer(person, TreeState.class)).set(LUCK, 100);
      world.update(DT);

      assertThat(world.inspect(person).toString())
          .contains("shop / pay", "sequence / random / sleep 0.");
      hashAfter(world, 5);
      assertThat(world.get(person, Purse.class).coins()).isGreaterThan(70);
    }
  }

  @Test
  void aChangedDefinitionStartsAnEntityAfresh() {
    try (JobSystem jobs = JobSystem.create(1);
        World world = village(jobs, Backend.java(), 1)) {
      world.update(DT);
      Entity person = world.query().with(Purse.class).entities().get(0);
      var state = world.buffer(person, TreeState.class);
      var other =
          BehaviourTree.<Purse>of("gambler", sequence(perform("first", p -> p.coins(5)), sleep(1)));

      assertThat(other.running(state)).isEmpty();
      other.tick(state, person, world.get(person, Purse.class), DT);
      assertThat(world.get(person, Purse.class).coins()).isEqualTo(5);
      other.halt(state, person, world.get(person, Purse.class));
      assertThat(other.running(state)).isEmpty();
    }
  }

  @Test
  void aFlockOfEntitiesFliesAsAPlainOneDoes() {
    FlockSettings settings =
        FlockSettings.defaults().withAxes(Axes.XZ).withWeight(FlockRule.NOISE, 0);
    try (JobSystem jobs = JobSystem.create(2);
        World world = World.create(jobs)) {
      Flock plain = Flock.create(jobs, settings);
      plain.scatter(200, 8);
      List<Entity> birds = world.create(200, Bird.class, Motion.class);
      for (int i = 0; i < 200; i++) {
        Motion m = plain.get(i);
        world
            .get(birds.get(i), Motion.class)
            .moveTo(m.x(), m.y(), m.z())
            .setVelocity(m.vx(), m.vy(), m.vz());
      }
      world.addSystem("fly", Flock.system(Bird.class, settings));
      hashAfter(world, 10);
      IntStream.range(0, 10).forEach(tick -> plain.step(DT));

      for (int i = 0; i < 200; i++) {
        assertThat(world.get(birds.get(i), Motion.class).distanceTo(plain.get(i))).isZero();
      }
    }
  }
}
