package dev.bustle.entities;

import java.util.Map;
import java.util.Objects;

/**
 * A copy of one entity's values.
 *
 * @param components each component's fields, both ordered by name. A value is a boxed primitive, an
 *     {@link Entity} or an enum's name. A buffer has "length", then "[0].amount" and so on. A plain
 *     object is its "value".
 * @param descriptions the lines of {@link World#describeWith}, by label
 */
public record EntityInfo(
    Entity entity, Map<String, Map<String, Object>> components, Map<String, String> descriptions) {
  /** Checks that no part is null. */
  public EntityInfo {
    Objects.requireNonNull(entity, "entity");
    Objects.requireNonNull(components, "components");
    Objects.requireNonNull(descriptions, "descriptions");
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(entity.toString());
    components.forEach(
        (name, fields) ->
            text.append("\n  ").append(name).append(fields.isEmpty() ? "" : " " + fields));
    descriptions.forEach((label, line) -> text.append("\n  ").append(label + ": " + line));
    return text.toString();
  }
}
