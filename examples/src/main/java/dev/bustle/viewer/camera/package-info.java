/** Cameras, and the ways between the screen and the world. */
@NullMarked
package dev.bustle.viewer.camera;

import org.jspecify.annotations.NullMarked;
