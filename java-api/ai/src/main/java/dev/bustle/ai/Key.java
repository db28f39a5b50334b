package dev.bustle.ai;

import dev.bustle.entities.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The name and type of an entry on a {@link Blackboard}, which XML calls a port. Immutable, and
 * equal to any key of the same name and type.
 */
public final class Key<T> {
  private final String name;
  private final Class<T> type;

  private Key(String name, Class<T> type) {
    this.name = Objects.requireNonNull(name, "name");
    this.type = type;
  }

  /** A float, at first 0. */
  public static Key<Float> ofFloat(String name) {
    return new Key<>(name, Float.class);
  }

  /** An int, at first 0. */
  public static Key<Integer> ofInt(String name) {
    return new Key<>(name, Integer.class);
  }

  /** A boolean, at first false. */
  public static Key<Boolean> ofBoolean(String name) {
    return new Key<>(name, Boolean.class);
  }

  /** An entity, at first none. */
  public static Key<Entity> ofEntity(String name) {
    return new Key<>(name, Entity.class);
  }

  /** Text, at first empty. Only a tree's XML sets it, so that an agent's state stays numbers. */
  public static Key<String> ofText(String name) {
    return new Key<>(name, String.class);
  }

  /** Returns the name, which XML uses for the port. */
  public String name() {
    return name;
  }

  /** Returns the class of the entry's values. */
  public Class<T> type() {
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Key<?> key && name.equals(key.name) && type.equals(key.type));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name + " (" + type.getSimpleName() + ")";
  }
}
