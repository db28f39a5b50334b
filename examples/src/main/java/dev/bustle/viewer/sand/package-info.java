/** The window of a sand grid or an automaton. */
@NullMarked
package dev.bustle.viewer.sand;

import org.jspecify.annotations.NullMarked;
