package dev.bustle.entities;

import static java.util.Objects.requireNonNull;

import dev.bustle.entities.schema.Field;
import dev.bustle.entities.schema.FieldKind;
import dev.bustle.entities.schema.Kind;
import dev.bustle.entities.store.Block;
import dev.bustle.entities.store.Columns;
import dev.bustle.entities.store.ComponentType;
import dev.bustle.entities.store.EntityTable;
import dev.bustle.entities.store.Hierarchy;
import dev.bustle.entities.store.Instances;
import dev.bustle.entities.store.LongList;
import dev.bustle.entities.store.Store;
import dev.bustle.entities.view.ComponentClass;
import java.util.List;
import java.util.function.Consumer;

/** Carries out one {@link Commands}. */
final class Replay {
  private static final Commands.Op[] OPS = Commands.Op.values();

  private final World world;
  private final Store store;
  private final Commands commands;

  /** By placeholder, the entity that was made, or 0. */
  private final LongList created = new LongList();

  private int word;
  private int reference;

  Replay(World world, Commands commands) {
    this.world = world;
    this.commands = commands;
    store = world.store;
  }

  /** A command that fails is reported, and the others still apply. */
  void run(Consumer<RuntimeException> failures) {
    while (word < commands.words.size()) {
      Commands.Op op = OPS[(int) commands.words.get(word++)];
      long entity = resolve(commands.words.get(word++));
      try {
        apply(op, entity, store.table.locate(entity) >= 0);
      } catch (RuntimeException e) {
        failures.accept(e);
      }
    }
  }

  // Each case takes all its operands before it does anything that can throw.
  private void apply(Commands.Op op, long entity, boolean alive) {
    switch (op) {
      case CREATE -> {
        created.add(0);
        created.set(created.size() - 1, store.create(world.edits.archetypeOf((Class<?>[]) next())));
      }
      case INSTANTIATE -> {
        created.add(0);
        created.set(created.size() - 1, alive ? Instances.create(store, entity, 1).get(0) : 0);
      }
      case DESTROY -> {
        if (alive) {
          store.destroy(entity);
        }
      }
      case ADD, APPEND -> {
        Class<?> declared = (Class<?>) next();
        int first = word;
        word += ComponentClass.of(declared).schema.fields().size();
        if (alive) {
          add(entity, world.registry.type(declared), first);
        }
      }
      case SET -> {
        Class<?> declared = (Class<?>) next();
        Object value = next();
        if (alive) {
          world.edits.setObject(entity, world.registry.type(declared), value);
        }
      }
      case REMOVE -> {
        Class<?> declared = (Class<?>) next();
        if (alive) {
          world.edits.setPresent(entity, world.registry.type(declared), false);
        }
      }
      case SET_PARENT -> {
        long given = commands.words.get(word++);
        if (alive && given != 0 && store.table.locate(resolve(given)) < 0) {
          store.destroy(entity);
        } else if (alive) {
          Hierarchy.setParent(store, entity, resolve(given));
        }
      }
    }
  }

  private void add(long entity, ComponentType type, int first) {
    world.edits.setPresent(entity, type, true);
    int location = store.table.locate(entity);
    Block block = store.table.block(location);
    int row = EntityTable.row(location);
    int slot = block.archetype.slotOf(type);
    int column = block.first(type);
    List<Field> fields = type.schema.fields();
    block.changed[slot] = store.versions.change;
    if (type.kind() == Kind.SHARED) {
      long[] values = block.archetype.layout.shared[slot].clone();
      setFields(fields, first, values, 0);
      store.setShared(entity, type, values);
    } else if (type.kind() == Kind.BUFFER) {
      int index = DynamicBuffer.append(block.references(column), row, type.schema);
      setFields(
          fields,
          first,
          (long[]) requireNonNull(block.references(column)[row]),
          1 + index * fields.size());
    } else {
      for (int i = 0; i < fields.size(); i++) {
        if (commands.given.get(first + i)) {
          Columns.set(block.columns[column + i], row, value(fields.get(i), first + i));
        }
      }
    }
  }

  private void setFields(List<Field> fields, int first, long[] target, int offset) {
    for (int i = 0; i < fields.size(); i++) {
      if (commands.given.get(first + i)) {
        target[offset + i] = value(fields.get(i), first + i);
      }
    }
  }

  private long value(Field field, int index) {
    long bits = commands.words.get(index);
    return field.kind() == FieldKind.ENTITY ? resolve(bits) : bits;
  }

  private long resolve(long entity) {
    if ((int) entity >= 0) {
      return entity;
    }
    if (~(int) entity >= created.size()) {
      throw new IllegalArgumentException(
          "A command stores a placeholder that a later command creates. Create the entity first.");
    }
    return created.get(~(int) entity);
  }

  private Object next() {
    return commands.references.get(reference++);
  }
}
