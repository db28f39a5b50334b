/** Flocks and behaviour trees, against gdx-ai. */
@NullMarked
package dev.bustle.benchmarks.ai;

import org.jspecify.annotations.NullMarked;
