/** The path planner. Not exported. */
@NullMarked
package dev.bustle.navigation.path;

import org.jspecify.annotations.NullMarked;
