/** Synthesised sound. */
@NullMarked
package dev.bustle.viewer.sound;

import org.jspecify.annotations.NullMarked;
