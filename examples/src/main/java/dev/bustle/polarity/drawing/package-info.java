/**
 * Draws a world of Polarity as sprites, for a window or for a picture. It changes nothing in the
 * world.
 */
package dev.bustle.polarity.drawing;
