/** The kit that every window is built on: the loop, its controls and its overlay. */
@NullMarked
package dev.bustle.viewer;

import org.jspecify.annotations.NullMarked;
