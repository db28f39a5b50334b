/** Entities against bare arrays, plain objects, Artemis-odb and Dominion. */
@org.jspecify.annotations.NullMarked
package dev.bustle.benchmarks.entities;
