package dev.bustle.jobs.internal;

import dev.bustle.jobs.RangeJob;

/**
 * A loop whose batches each thread takes from the last to the first. That changes no result, and
 * starts on what a loop in the other direction has left in the cache.
 */
@FunctionalInterface
public interface Backwards extends RangeJob {}
