package dev.bustle.entities;

/**
 * Marks an interface as the element of a list that each entity has, a {@link DynamicBuffer}. It
 * declares fields as a {@link Component} does.
 */
public interface BufferElement {}
