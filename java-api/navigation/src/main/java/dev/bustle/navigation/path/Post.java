package dev.bustle.navigation.path;

/**
 * A point that a wide path must keep clear of, or one of its ends.
 *
 * @param offset how far to the left of the path it must stay; negative for the right
 * @param isBend whether the line of no width turns or ends here
 */
record Post(double x, double z, double offset, boolean isBend) {}
