package dev.bustle.entities;

import dev.bustle.entities.store.Archetype;

/** The archetype that a list of classes led to. Entities are mostly created in runs of one kind. */
final class Recipe {
  final Archetype archetype;
  private final Class<?>[] components;
  private final long archetypesVersion;

  Recipe(Class<?>[] components, long archetypesVersion, Archetype archetype) {
    this.components = components.clone();
    this.archetypesVersion = archetypesVersion;
    this.archetype = archetype;
  }

  boolean makes(Class<?>[] wanted, long currentVersion) {
    if (archetypesVersion != currentVersion || wanted.length != components.length) {
      return false;
    }
    for (int i = 0; i < wanted.length; i++) {
      if (wanted[i] != components[i]) {
        return false;
      }
    }
    return true;
  }
}
