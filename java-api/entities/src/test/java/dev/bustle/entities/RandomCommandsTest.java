package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Label;
import dev.bustle.entities.Parts.Position;
import dev.bustle.entities.Parts.Stunned;
import dev.bustle.entities.Parts.Team;
import dev.bustle.jobs.JobSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Random sequences of direct calls, commands, jobs and restores, against {@link NaiveWorld}. */
class RandomCommandsTest {
  private static final List<Class<?>> TYPES =
      List.of(
          Health.class,
          Position.class,
          Frozen.class,
          Stunned.class,
          Team.class,
          Hit.class,
          Label.class);

  @Property(tries = 30, seed = "3")
  void aWorldAgreesWithTheModelAndHasOneHashOnAnyThreads(@ForAll long seed) {
    assertThat(new Run(seed).play(3)).isEqualTo(new Run(seed).play(1));
  }

  private static final class Run {
    private final Random random;
    private final List<Entity> known = new ArrayList<>();
    private NaiveWorld model = new NaiveWorld();
    private NaiveWorld savedModel = new NaiveWorld();
    private World world;
    private Snapshot saved;
    private long savedHash;

    Run(long seed) {
      random = new Random(seed);
    }

    List<Object> play(int threads) {
      try (JobSystem jobs = JobSystem.create(threads);
          World opened = World.create(jobs)) {
        world = opened;
        world.register(Label.class, Label.CODEC);
        save();
        for (int step = 1; step <= 150; step++) {
          step();
          if (step % 50 == 0) {
            compare();
          }
        }
        return List.of(world.hash(), world.query().entities());
      }
    }

    private void step() {
      Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
      List<Entity> alive = model.select(thing -> true);
      int choice = alive.isEmpty() ? 0 : random.nextInt(16);
      Entity one = choice == 0 ? Entity.NONE : pick(alive);
      switch (choice) {
        case 0, 1 -> create(type == Label.class ? Health.class : type);
        case 2 -> {
          world.destroy(one);
          model.destroy(one);
        }
        case 3, 4, 5 -> set(one, type, random.nextInt(4));
        case 6 -> {
          assertThat(world.remove(one, type))
              .isEqualTo(model.things.get(one).values.containsKey(type));
          model.remove(one, type);
        }
        case 7, 8 -> setParent(one, random.nextInt(5) == 0 ? Entity.NONE : pick(alive));
        case 9 -> model.instantiate(one, world.instantiate(one), Entity.NONE, world);
        case 10, 11 -> replayCommands();
        case 12 -> runJobs();
        case 13 -> save();
        case 14 -> restore();
        default -> {
          world.destroy(world.query().with(type).without(Health.class));
          model.select(t -> t.counts(type) && !t.counts(Health.class)).forEach(model::destroy);
        }
      }
    }

    /** Mostly one of the first few, so that entities pile up components and children. */
    private Entity pick(List<Entity> from) {
      return from.get(
          random.nextInt(random.nextBoolean() ? from.size() : Math.min(8, from.size())));
    }

    private void create(Class<?> type) {
      int count =
          random.nextInt(60) == 0 ? Chunk.MAX_SIZE - 20 + random.nextInt(40) : random.nextInt(6);
      List<Entity> made = count == 1 ? List.of(world.create(type)) : world.create(count, type);
      made.forEach(entity -> model.create(entity, type));
      known.addAll(made);
    }

    private void set(Entity entity, Class<?> type, int value) {
      model.set(entity, type, value);
      if (type == Hit.class) {
        world.addBuffer(entity, Hit.class).add().amount(value);
      } else if (type == Team.class) {
        world.setShared(entity, Team.class, team -> team.id(value));
      } else if (type == Label.class) {
        world.set(entity, Label.class, new Label("" + value));
      } else {
        write(world.add(entity, type.asSubclass(Component.class)), value);
      }
    }

    private void setParent(Entity child, Entity parent) {
      if (model.descendsFrom(parent, child)) {
        assertThatThrownBy(() -> world.setParent(child, parent)).hasMessageContaining("descendant");
      } else {
        world.setParent(child, parent);
        model.setParent(child, parent);
      }
    }

    /** These may name the dead, and those who die earlier in the same replay. */
    private void replayCommands() {
      Commands commands = world.commands();
      for (int i = random.nextInt(12); i > 0; i--) {
        Entity entity = pick(known);
        Entity other = pick(known);
        Class<?> type = TYPES.get(random.nextInt(TYPES.size()));
        int choice = random.nextInt(8);
        if (choice == 0) {
          commands.destroy(entity);
          model.destroy(entity);
        } else if (choice == 1) {
          commands.remove(entity, type);
          model.remove(entity, type);
        } else if (choice == 2 && !model.descendsFrom(other, entity)) {
          commands.setParent(entity, other);
          model.setParent(entity, other);
        } else {
          record(commands, entity, type, choice);
          model.set(entity, type, choice);
        }
      }
      world.complete();
    }

    private void runJobs() {
      world
          .query()
          .write(Health.class)
          .without(Stunned.class)
          .scheduleParallel(h -> h.points(h.points() + 1));
      world
          .query()
          .read(Health.class)
          .withEntity()
          .withCommands()
          .scheduleParallel(
              (health, entity, commands) -> {
                if ((health.points() + entity.index()) % 5 == 0) {
                  commands.append(entity, Hit.class).amount(health.points());
                } else if ((health.points() + entity.index()) % 7 == 0) {
                  commands.destroy(entity);
                }
              });
      world.complete();
      for (Entity entity : model.select(thing -> thing.counts(Health.class))) {
        NaiveWorld.Thing thing = model.things.get(entity);
        if (thing != null) {
          int points =
              thing.values.merge(Health.class, thing.counts(Stunned.class) ? 0 : 1, Integer::sum);
          if ((points + entity.index()) % 5 == 0) {
            model.set(entity, Hit.class, points);
          } else if ((points + entity.index()) % 7 == 0) {
            model.destroy(entity);
          }
        }
      }
    }

    private void save() {
      saved = world.snapshot();
      savedHash = world.hash();
      savedModel = model.copy();
    }

    private void restore() {
      world.restore(random.nextBoolean() ? saved : Snapshot.fromBytes(saved.toBytes()));
      model = savedModel.copy();
      assertThat(world.hash()).isEqualTo(savedHash);
    }

    private void compare() {
      assertThat(world.size()).isEqualTo(model.things.size());
      assertThat(known)
          .allMatch(entity -> world.isAlive(entity) == model.things.containsKey(entity));
      model.things.forEach(
          (entity, thing) -> {
            Map<Class<?>, Integer> values = new HashMap<>();
            TYPES.stream()
                .filter(t -> world.has(entity, t))
                .forEach(t -> values.put(t, read(entity, t)));
            List<Integer> hits = new ArrayList<>();
            if (world.has(entity, Hit.class)) {
              world.buffer(entity, Hit.class).forEach(hit -> hits.add(hit.amount()));
            }
            assertThat((Object) List.of(values, hits, world.parent(entity), world.children(entity)))
                .isEqualTo(List.of(thing.values, thing.hits, thing.parent, thing.children));
          });
      for (Class<?> a : TYPES) {
        Class<?> b = TYPES.get(random.nextInt(TYPES.size()));
        compare(world.query().with(a).without(b), thing -> thing.counts(a) && !thing.counts(b));
        compare(world.query().any(a, b), thing -> thing.counts(a) || thing.counts(b));
      }
      compare(
          world.query().where(Team.class, team -> team.id() == 2),
          thing -> thing.values.getOrDefault(Team.class, 0) == 2);
    }

    private void compare(Query<?> query, Predicate<NaiveWorld.Thing> test) {
      List<Entity> expected = model.select(test);
      assertThat(Set.copyOf(query.entities()).equals(Set.copyOf(expected))).isTrue();
      assertThat(query.count()).isEqualTo(expected.size());
    }

    private int read(Entity entity, Class<?> type) {
      Object view = type == Hit.class ? null : world.get(entity, type);
      if (view instanceof Health health) {
        return health.points();
      } else if (view instanceof Position position) {
        return (int) position.y();
      } else if (view instanceof Stunned stunned) {
        return stunned.turns();
      }
      return view instanceof Team team
          ? team.id()
          : view instanceof Label label ? Integer.parseInt(label.text) : 0;
    }

    private static void record(Commands commands, Entity entity, Class<?> type, int value) {
      if (type == Hit.class) {
        commands.append(entity, Hit.class).amount(value);
      } else if (type == Label.class) {
        commands.set(entity, Label.class, new Label("" + value));
      } else {
        write(commands.add(entity, type.asSubclass(Component.class)), value);
      }
    }

    private static void write(Component view, int value) {
      if (view instanceof Health health) {
        health.points(value);
      } else if (view instanceof Position position) {
        position.y(value);
      } else if (view instanceof Team team) {
        team.id(value);
      } else if (view instanceof Stunned stunned) {
        stunned.turns(value);
        stunned.enabled(value % 2 == 0);
      }
    }
  }
}
