/** Bustle inside another engine's loop. */
@NullMarked
package dev.bustle.embedding;

import org.jspecify.annotations.NullMarked;
