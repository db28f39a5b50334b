package dev.bustle.entities;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.entities.Parts.Frozen;
import dev.bustle.entities.Parts.Health;
import dev.bustle.entities.Parts.Hit;
import dev.bustle.entities.Parts.Stunned;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What a world should hold, as maps. It knows nothing of archetypes or chunks. */
final class NaiveWorld {
  final Map<Entity, Thing> things = new LinkedHashMap<>();

  static final class Thing {
    final Map<Class<?>, Integer> values = new HashMap<>();
    final List<Integer> hits = new ArrayList<>();
    final List<Entity> children = new ArrayList<>();
    Entity parent = Entity.NONE;
    boolean stunEnabled = true;

    Thing copy() {
      Thing copy = new Thing();
      copy.values.putAll(values);
      copy.hits.addAll(hits);
      copy.children.addAll(children);
      copy.parent = parent;
      copy.stunEnabled = stunEnabled;
      return copy;
    }

    boolean counts(Class<?> type) {
      return values.containsKey(type) && (type != Stunned.class || stunEnabled);
    }
  }

  NaiveWorld copy() {
    NaiveWorld copy = new NaiveWorld();
    things.forEach((entity, thing) -> copy.things.put(entity, thing.copy()));
    return copy;
  }

  void create(Entity entity, Class<?> type) {
    Thing thing = new Thing();
    thing.values.put(type, type == Health.class ? 10 : 0);
    assertThat(things.put(entity, thing)).isNull();
  }

  void destroy(Entity entity) {
    if (things.containsKey(entity)) {
      setParent(entity, Entity.NONE);
      List.copyOf(things.get(entity).children).forEach(this::destroy);
      things.remove(entity);
    }
  }

  void set(Entity entity, Class<?> type, int value) {
    Thing thing = things.get(entity);
    if (thing != null) {
      thing.values.put(type, type == Hit.class || type == Frozen.class ? 0 : value);
      if (type == Hit.class) {
        thing.hits.add(value);
      } else if (type == Stunned.class) {
        thing.stunEnabled = value % 2 == 0;
      }
    }
  }

  void remove(Entity entity, Class<?> type) {
    Thing thing = things.get(entity);
    if (thing != null) {
      thing.values.remove(type);
      if (type == Hit.class) {
        thing.hits.clear();
      }
      thing.stunEnabled |= type == Stunned.class;
    }
  }

  boolean descendsFrom(Entity entity, Entity ancestor) {
    return entity.equals(ancestor)
        || (things.containsKey(entity) && descendsFrom(things.get(entity).parent, ancestor));
  }

  void setParent(Entity child, Entity parent) {
    Thing thing = things.get(child);
    if (thing == null || thing.parent.equals(parent)) {
      return;
    }
    if (!parent.isNone() && !things.containsKey(parent)) {
      destroy(child);
      return;
    }
    if (!thing.parent.isNone()) {
      things.get(thing.parent).children.remove(child);
    }
    thing.parent = parent;
    if (!parent.isNone()) {
      things.get(parent).children.add(child);
    }
  }

  /** Copies a tree. Only the new ids come from the world. */
  void instantiate(Entity source, Entity copy, Entity parent, World world) {
    Thing thing = things.get(source).copy();
    List<Entity> sources = List.copyOf(thing.children);
    thing.parent = parent;
    thing.children.clear();
    thing.children.addAll(world.children(copy));
    assertThat(things.put(copy, thing)).isNull();
    assertThat(thing.children).hasSameSizeAs(sources);
    for (int i = 0; i < sources.size(); i++) {
      instantiate(sources.get(i), thing.children.get(i), copy, world);
    }
  }

  List<Entity> select(Predicate<Thing> test) {
    return things.keySet().stream().filter(entity -> test.test(things.get(entity))).toList();
  }
}
