/** Nodes on nested surfaces, and the links that passages may take. */
@org.jspecify.annotations.NullMarked
package dev.bustle.mazes.graph;
