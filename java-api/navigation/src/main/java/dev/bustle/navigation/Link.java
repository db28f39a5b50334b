package dev.bustle.navigation;

/**
 * A straight way between two places that need not be joined by floor, such as a ladder or a jump.
 * Each end must be within a metre of the floor. An agent can use the link while it has room at both
 * ends.
 *
 * @param twoWay whether it also leads from {@code to} back to {@code from}
 * @param cost how many metres of open ground a metre of it is worth, from 1 to 1,000
 */
public record Link(Vec3 from, Vec3 to, boolean twoWay, double cost) implements LevelFeature {
  /** Checks the ends and the cost. */
  public Link {
    NavMesh.checkPoint(from);
    NavMesh.checkPoint(to);
    CostArea.checkCost(cost);
  }

  /** Returns a link that leads one way, such as a drop, at a cost of 1. */
  public static Link oneWay(Vec3 from, Vec3 to) {
    return new Link(from, to, false, 1);
  }

  /** Returns a link that leads both ways, such as a ladder, at a cost of 1. */
  public static Link twoWay(Vec3 from, Vec3 to) {
    return new Link(from, to, true, 1);
  }

  /** Returns this link at another cost. */
  public Link withCost(double newCost) {
    return new Link(from, to, twoWay, newCost);
  }
}
