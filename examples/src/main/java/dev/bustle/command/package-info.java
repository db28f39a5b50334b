/** The bustle command: flags in, library calls, and text or JSON out. */
@NullMarked
package dev.bustle.command;

import org.jspecify.annotations.NullMarked;
