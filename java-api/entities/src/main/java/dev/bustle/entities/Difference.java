package dev.bustle.entities;

import java.util.Objects;

/**
 * The first place where two worlds differ.
 *
 * @param entity the entity, or {@link Entity#NONE} for anything else
 * @param component a component, a clock or an attachment; empty if the entity is in one world only
 * @param field empty if the component is on one side only. In a buffer it reads "[2].amount".
 * @param detail the two values, or what else is wrong
 */
public record Difference(Entity entity, String component, String field, String detail) {
  /** Checks that no part is null. */
  public Difference {
    Objects.requireNonNull(entity, "entity");
    Objects.requireNonNull(component, "component");
    Objects.requireNonNull(field, "field");
    Objects.requireNonNull(detail, "detail");
  }

  @Override
  public String toString() {
    String part = field.isEmpty() ? component : component + "." + field;
    String place =
        entity.isNone() ? part : part.isEmpty() ? entity.toString() : entity + ", " + part;
    return place + ": " + detail;
  }
}
