/** The window of the turret game, seen from above: the world's z is the screen's y. */
@NullMarked
package dev.bustle.viewer.turret;

import org.jspecify.annotations.NullMarked;
