/** How sweeps scale with workers and runs. */
@NullMarked
package dev.bustle.benchmarks.studies;

import org.jspecify.annotations.NullMarked;
