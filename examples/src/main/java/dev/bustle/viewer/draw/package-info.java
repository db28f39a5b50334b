/** Ready ways to draw: sprites, particles, lines and lit models, each in one call a frame. */
@NullMarked
package dev.bustle.viewer.draw;

import org.jspecify.annotations.NullMarked;
