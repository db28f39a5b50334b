/** The scenes by which crowds are judged. The tests run them, and so do the manual's pictures. */
@org.jspecify.annotations.NullMarked
package dev.bustle.trials;
