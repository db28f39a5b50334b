/** Sand: native against the Java twin, and both against a conventional loop. */
@NullMarked
package dev.bustle.benchmarks.sand;

import org.jspecify.annotations.NullMarked;
