/** A native plugin against the same loop in Java. */
@NullMarked
package dev.bustle.benchmarks.plugins;

import org.jspecify.annotations.NullMarked;
