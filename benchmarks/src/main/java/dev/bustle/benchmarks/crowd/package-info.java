/** Crowds: native against the Java twin, and both against recast4j. */
@NullMarked
package dev.bustle.benchmarks.crowd;

import org.jspecify.annotations.NullMarked;
