/** The choice of passages. */
@org.jspecify.annotations.NullMarked
package dev.bustle.mazes.carve;
