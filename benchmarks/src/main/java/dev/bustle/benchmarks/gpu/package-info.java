/** Sand on a graphics card, against the native core. */
@NullMarked
package dev.bustle.benchmarks.gpu;

import org.jspecify.annotations.NullMarked;
