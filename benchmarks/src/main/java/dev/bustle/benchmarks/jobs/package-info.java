/** The job system against the JDK's own tools, on two threads. */
@NullMarked
package dev.bustle.benchmarks.jobs;

import org.jspecify.annotations.NullMarked;
