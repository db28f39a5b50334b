package dev.bustle.navigation;

import java.util.Objects;

/**
 * Ground that nobody may enter, such as a wall that a player builds or a door that shuts. Obstacles
 * may overlap each other and the level's own walls.
 */
public record Obstacle(Footprint footprint) implements LevelFeature {
  /** Checks that there is a footprint. */
  public Obstacle {
    Objects.requireNonNull(footprint, "footprint");
  }
}
