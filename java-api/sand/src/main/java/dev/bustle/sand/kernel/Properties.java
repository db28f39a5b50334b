package dev.bustle.sand.kernel;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Node;

/** Keeps per-cell data in its range. */
public final class Properties {
  private Properties() {}

  /** Returns a property after a {@code SET} or an {@code INCREASE}, whose sum may overflow. */
  public static int after(Node node, int old, int operand) {
    int value = node.op() == SAND_SET ? operand : old + operand;
    return node.b() == SAND_HUE
        ? Math.floorMod(value, SAND_FULL + 1)
        : Math.max(0, Math.min(value, SAND_FULL));
  }
}
