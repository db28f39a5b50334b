package dev.bustle.jobs;

import org.jspecify.annotations.Nullable;

/** One link in the list of resources that a job declared. */
record Use(ResourceToken resource, Access access, @Nullable Use next) {}
