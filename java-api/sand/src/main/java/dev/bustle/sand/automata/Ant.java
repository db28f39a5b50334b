package dev.bustle.sand.automata;

import static dev.bustle.sand.Rule.become;
import static dev.bustle.sand.Rule.when;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Place;
import dev.bustle.sand.Rule;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Langton's ant, in Golly's states: 0 and 1 are the ground, 2 to 5 an ant on 0 that faces north,
 * east, south or west, and 6 to 9 likewise on 1. It turns right on 0 and left on 1, flips the
 * ground and steps on. Ants that step onto one cell vanish.
 */
record Ant() implements Family {
  private static final List<String> HEADINGS = List.of("north", "east", "south", "west");

  /** Where an ant comes from, by its heading. */
  private static final List<Place> BEHIND = List.of(Place.DOWN, Place.LEFT, Place.UP, Place.RIGHT);

  @Override
  public String notation() {
    return "Langtons-Ant";
  }

  @Override
  public int states() {
    return 10;
  }

  @Override
  public List<Material> materials() {
    return IntStream.range(0, states()).mapToObj(Ant::material).toList();
  }

  private static Material material(int state) {
    int ground = state < 2 ? state : state < 6 ? 1 : 0;
    Rule.Choice choice = when(onlyArrival(0), become(name(ant(ground, 0))));
    for (int heading = 1; heading < 4; heading++) {
      choice = choice.orWhen(onlyArrival(heading), become(name(ant(ground, heading))));
    }
    if (state < 2) {
      return (state == 0 ? Material.AIR : Material.named(name(1)).withColor(0xC9D3DE))
          .withRule(choice);
    }
    return Material.named(name(state))
        .withColor(0xFF4A2E)
        .withGlow(1)
        .withRule(choice.otherwise(become(name(ground))));
  }

  private static Condition onlyArrival(int heading) {
    Condition only = arrives(heading);
    for (int turn = 1; turn < 4; turn++) {
      only = only.and(Condition.not(arrives((heading + turn) % 4)));
    }
    return only;
  }

  private static Condition arrives(int heading) {
    return Condition.is(
        BEHIND.get(heading).atStart(),
        name(ant(0, (heading + 3) % 4)),
        name(ant(1, (heading + 1) % 4)));
  }

  private static int ant(int ground, int heading) {
    return 2 + 4 * ground + heading;
  }

  private static String name(int state) {
    if (state < 2) {
      return state == 0 ? Material.AIR.name() : "trail";
    }
    return "ant facing " + HEADINGS.get((state - 2) % 4) + (state < 6 ? "" : " on trail");
  }
}
