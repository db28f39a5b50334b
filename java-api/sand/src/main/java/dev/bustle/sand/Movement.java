package dev.bustle.sand;

import static dev.bustle.bindings.Core.SAND_FALLS;
import static dev.bustle.bindings.Core.SAND_FLUID;
import static dev.bustle.bindings.Core.SAND_ROAMS;

/**
 * How a material moves. Of two cells that can move, the denser sinks through the other if either is
 * a liquid, a gas or air.
 */
public enum Movement {
  /** It stays where it is, and nothing displaces it. */
  STATIC(0, 2500),
  /** It falls straight down, and stacks. Its density is 2,500 unless set. */
  FALLING(SAND_FALLS, 2500),
  /** It falls, and slides into piles. Its density is 1,500 unless set. */
  POWDER(SAND_FALLS | SAND_ROAMS, 1500),
  /** It falls, slides, and finds its level. Its density is 1,000 unless set. */
  LIQUID(SAND_FALLS | SAND_ROAMS | SAND_FLUID, 1000),
  /** It drifts, upwards if lighter than air, which has 1.2. Its density is 0.6 unless set. */
  GAS(SAND_ROAMS | SAND_FLUID, 0.6);

  final int traits;
  final double usualDensity;

  Movement(int traits, double usualDensity) {
    this.traits = traits;
    this.usualDensity = usualDensity;
  }
}
