package dev.bustle.entities;

/**
 * Tags an entity as a pattern for {@link World#instantiate}. Its descendants are tagged with it.
 * Queries skip prefabs unless they ask for this tag.
 */
@Name("bustle.Prefab")
public interface Prefab extends Component {}
