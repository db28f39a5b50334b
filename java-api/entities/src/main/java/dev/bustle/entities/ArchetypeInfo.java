package dev.bustle.entities;

import java.util.List;
import java.util.Locale;

/**
 * The entities that have one set of components and shared values.
 *
 * @param components by name; a shared one is followed by its values
 */
public record ArchetypeInfo(List<String> components, int entities, int chunks) {
  /** Copies the names. */
  public ArchetypeInfo {
    components = List.copyOf(components);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%,d in %,d %s: %s",
        entities,
        chunks,
        chunks == 1 ? "chunk" : "chunks",
        String.join(", ", components));
  }
}
