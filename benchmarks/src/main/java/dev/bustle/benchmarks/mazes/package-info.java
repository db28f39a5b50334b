/** How the time and the memory of a maze grow with its nodes. */
@org.jspecify.annotations.NullMarked
package dev.bustle.benchmarks.mazes;
