/** The maze game, and the picture of a headless run. */
@org.jspecify.annotations.NullMarked
package dev.bustle.maze;
