package dev.bustle.ai;

/** What steers a bird. Each rule has a weight and a radius in {@link FlockSettings}. */
public enum FlockRule {
  /** Away from birds within the radius: harder as they near, up to four times the weight. */
  SEPARATION,
  /** Towards the centre of the birds within the radius. */
  COHESION,
  /** Towards top speed along the mean velocity of the birds within the radius. */
  ALIGNMENT,
  /**
   * In a random direction, drawn anew every 16 ticks. Birds share a draw within gusts as wide as
   * the radius, and with a radius of 0 each has its own.
   */
  NOISE,
  /** Towards the common target. Within the radius of it, birds roam freely. */
  TARGET
}
