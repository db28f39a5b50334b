/** The paper's block programs on the engine, against a loop that has them hard-coded. */
@NullMarked
package dev.bustle.benchmarks.blocks;

import org.jspecify.annotations.NullMarked;
