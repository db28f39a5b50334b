/** Sand from Lua mods, against a conventional Java loop. */
@NullMarked
package dev.bustle.benchmarks.lua;

import org.jspecify.annotations.NullMarked;
