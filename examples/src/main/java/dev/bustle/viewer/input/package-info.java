/** The keyboard, mouse and gamepads, behind named actions. */
@NullMarked
package dev.bustle.viewer.input;

import org.jspecify.annotations.NullMarked;
