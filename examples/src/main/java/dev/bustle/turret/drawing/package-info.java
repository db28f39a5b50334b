/** Draws the turret game. */
@org.jspecify.annotations.NullMarked
package dev.bustle.turret.drawing;
