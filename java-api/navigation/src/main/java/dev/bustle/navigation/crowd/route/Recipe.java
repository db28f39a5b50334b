package dev.bustle.navigation.crowd.route;

import java.util.List;

/**
 * Everything that decides a route's field, which a snapshot keeps in place of the field.
 *
 * @param starts the triangles that a small party starts from, or none to cover the whole region
 */
public record Recipe(Destination destination, List<Integer> starts) {
  boolean coversRegion() {
    return starts.isEmpty();
  }
}
