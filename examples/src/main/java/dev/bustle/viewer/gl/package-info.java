/** Thin wrappers of OpenGL 3.3. What they create is freed with the window's context. */
@NullMarked
package dev.bustle.viewer.gl;

import org.jspecify.annotations.NullMarked;
