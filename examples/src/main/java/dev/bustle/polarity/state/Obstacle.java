package dev.bustle.polarity.state;

import dev.bustle.ai.Motion;

/** The outline of a {@link Block} in one tick: a box with rounded corners. */
public record Obstacle(float x, float y, float halfWidth, float halfHeight, float rounding) {
  private static final float WALL_ROUNDING = 0.2f;

  /**
   * A gap to the arena's edge that is narrower than this, with room for a low wall, is no way
   * round.
   */
  private static final float PASSAGE = 3.2f;

  public static Obstacle of(Block block, Motion at) {
    return new Obstacle(
        at.x(),
        at.y(),
        block.halfWidth(),
        block.halfHeight(),
        block.round() ? block.halfWidth() : WALL_ROUNDING);
  }

  /** Returns the distance of a point from the outline, which is negative inside. */
  public float distanceTo(float px, float py) {
    float dx = Math.abs(px - x) - halfWidth + rounding;
    float dy = Math.abs(py - y) - halfHeight + rounding;
    return (dx > 0 && dy > 0 ? Arena.length(dx, dy) : Math.max(dx, dy)) - rounding;
  }

  /** Moves a disc out by the shortest way, and tells whether it was inside. */
  public boolean expel(Motion disc, float radius) {
    float depth = radius - distanceTo(disc.x(), disc.y());
    if (depth <= 0) {
      return false;
    }
    float dx = Math.abs(disc.x() - x) - halfWidth + rounding;
    float dy = Math.abs(disc.y() - y) - halfHeight + rounding;
    float across = dx > 0 && dy > 0 ? dx / Arena.length(dx, dy) : dx > dy ? 1 : 0;
    float up = dx > 0 && dy > 0 ? dy / Arena.length(dx, dy) : 1 - across;
    disc.x(disc.x() + Math.copySign(across * depth, disc.x() - x));
    disc.y(disc.y() + Math.copySign(up * depth, disc.y() - y));
    return true;
  }

  /** Returns 1 if the way round it from a height is over it, and -1 if it is under. */
  public int wayRound(float from) {
    boolean over = y + halfHeight + PASSAGE < Arena.TOP;
    boolean under = y - halfHeight - PASSAGE > -Arena.TOP;
    return (over == under ? from >= y : over) ? 1 : -1;
  }
}
