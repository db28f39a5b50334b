package dev.bustle.sand.automata;

import static dev.bustle.sand.Rule.become;
import static dev.bustle.sand.Rule.when;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Neighbours;
import dev.bustle.sand.Rule;
import dev.bustle.sand.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Birth and survival by the count of live neighbours. With more than two states, a cell that does
 * not survive fades through the rest, as in Golly's Generations and in Greenberg-Hastings.
 *
 * @param birth a bit for each count, as is survival
 * @param neighbours 4 or 8
 */
record LifeLike(int birth, int survival, int states, int neighbours) implements Family {
  private static final String ALIVE = "alive";

  @Override
  public String notation() {
    String suffix = neighbours == 4 ? "V" : "";
    return states == 2
        ? "B" + digits(birth) + "/S" + digits(survival) + suffix
        : digits(survival) + "/" + digits(birth) + "/" + states + suffix;
  }

  @Override
  public List<Material> materials() {
    List<Material> materials = new ArrayList<>();
    materials.add(Material.AIR.withRule(when(holds(true), become(ALIVE))));
    materials.add(
        Material.named(ALIVE)
            .withColor(0xFFE9A8)
            .withGlow(0.5)
            .withRule(when(Condition.not(holds(false)), become(name(2)))));
    for (int state = 2; state < states; state++) {
      int left = 255 * (states - state) / (states - 1);
      materials.add(
          Material.named(name(state))
              .withColor((40 + 215 * left / 255) << 16 | (30 + left / 4) << 8 | 110)
              .withRule(Rule.become(name(state + 1))));
    }
    return materials;
  }

  /**
   * Tells whether a dead or a live cell is alive next. B0 would light up all empty space, so, as in
   * Golly, the grid then holds the opposite of each generation whose background is alive.
   */
  private Condition holds(boolean dead) {
    int own = dead ? birth : survival;
    int opposite = mirrored(dead ? survival : birth);
    if ((birth & 1) == 0) {
      return countIn(own);
    }
    if ((survival >> neighbours & 1) != 0) {
      return countIn(~opposite);
    }
    Condition even = Condition.every(2);
    return even.and(countIn(~own)).or(Condition.not(even).and(countIn(opposite)));
  }

  private int mirrored(int counts) {
    return Integer.reverse(counts) >>> (Integer.SIZE - 1 - neighbours);
  }

  private Condition countIn(int counts) {
    return Value.count(
            neighbours == 4 ? Neighbours.FOUR_AT_START : Neighbours.EIGHT_AT_START, ALIVE)
        .isOneOf(members(counts).toArray());
  }

  private IntStream members(int counts) {
    return IntStream.rangeClosed(0, neighbours).filter(count -> (counts >> count & 1) != 0);
  }

  private String digits(int counts) {
    return members(counts).mapToObj(String::valueOf).collect(Collectors.joining());
  }

  private String name(int state) {
    return state == states ? Material.AIR.name() : "fading " + (state - 1);
  }
}
