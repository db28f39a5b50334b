/** The turret game, which docs/turret.md walks through. */
@org.jspecify.annotations.NullMarked
package dev.bustle.turret;
