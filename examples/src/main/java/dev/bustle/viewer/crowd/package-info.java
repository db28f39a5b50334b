/** The window of a crowd. All lengths here are relative to the level's origin. */
@NullMarked
package dev.bustle.viewer.crowd;

import org.jspecify.annotations.NullMarked;
