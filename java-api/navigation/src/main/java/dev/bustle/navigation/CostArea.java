package dev.bustle.navigation;

import java.util.Objects;

/**
 * Ground that routes avoid where a detour is cheaper, such as mud or a road with traffic. Where
 * areas overlap, the one added last counts.
 *
 * @param cost how many metres of open ground a metre here is worth, from 1 to 1,000
 */
public record CostArea(Footprint footprint, double cost) implements LevelFeature {
  /** Checks the cost. */
  public CostArea {
    Objects.requireNonNull(footprint, "footprint");
    checkCost(cost);
  }

  static void checkCost(double cost) {
    if (!(cost >= 1 && cost <= 1000)) {
      throw new IllegalArgumentException(
          "A cost of "
              + cost
              + " is out of range. Give 1 to 1,000. To favour some ground, make the rest dearer.");
    }
  }
}
