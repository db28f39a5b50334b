/** What the modules' tests share. */
@org.jspecify.annotations.NullMarked
package dev.bustle.testing;
