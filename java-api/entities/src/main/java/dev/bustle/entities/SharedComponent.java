package dev.bustle.entities;

/**
 * A component that is stored once for all the entities with the same values, which share chunks.
 * {@link Query#where} picks them without looking at any other. Its views are read-only: {@link
 * World#setShared} changes it, which is a structural change. Use it for few values, such as a team.
 */
public interface SharedComponent extends Component {}
