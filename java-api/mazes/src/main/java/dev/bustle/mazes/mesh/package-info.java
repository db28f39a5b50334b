/** The floors and walls of cells. */
@org.jspecify.annotations.NullMarked
package dev.bustle.mazes.mesh;
