/** The harness: runs suites of JMH benchmarks and prints each figure beside its target. */
@NullMarked
package dev.bustle.benchmarks;

import org.jspecify.annotations.NullMarked;
