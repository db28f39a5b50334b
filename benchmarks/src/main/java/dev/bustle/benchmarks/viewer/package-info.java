/** What a window costs the processor. */
@NullMarked
package dev.bustle.benchmarks.viewer;

import org.jspecify.annotations.NullMarked;
