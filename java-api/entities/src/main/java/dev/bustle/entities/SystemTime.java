package dev.bustle.entities;

/**
 * What a system cost in the last update, summed over its fixed steps.
 *
 * @param callerNanos the time in its {@code update}, which includes any wait for jobs
 * @param jobNanos the time in its queries' jobs, summed over the threads
 */
public record SystemTime(String name, long callerNanos, long jobNanos) {}
