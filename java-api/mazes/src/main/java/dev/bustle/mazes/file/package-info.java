/** Mazes as JSON and OBJ. */
@org.jspecify.annotations.NullMarked
package dev.bustle.mazes.file;
