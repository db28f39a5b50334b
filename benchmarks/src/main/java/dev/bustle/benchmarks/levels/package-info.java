/** Loading levels, and finding paths on them. */
@NullMarked
package dev.bustle.benchmarks.levels;

import org.jspecify.annotations.NullMarked;
