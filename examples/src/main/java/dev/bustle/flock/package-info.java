/** The flock demo: its scene, its window and its picture. */
@NullMarked
package dev.bustle.flock;

import org.jspecify.annotations.NullMarked;
