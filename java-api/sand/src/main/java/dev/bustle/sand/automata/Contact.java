package dev.bustle.sand.automata;

import static dev.bustle.sand.Rule.become;
import static dev.bustle.sand.Rule.when;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Neighbours;
import dev.bustle.sand.Value;
import java.math.BigDecimal;
import java.util.List;

/**
 * The contact process in discrete time.
 *
 * @param infection the chance that a healthy cell with any infected neighbour falls ill
 * @param recovery the chance that an infected cell gets well
 * @param neighbours 4 or 8
 */
record Contact(double infection, double recovery, int neighbours) implements Family {
  private static final String INFECTED = "infected";

  @Override
  public String notation() {
    return "Contact/" + plain(infection) + "/" + plain(recovery) + (neighbours == 4 ? "V" : "");
  }

  @Override
  public int states() {
    return 2;
  }

  @Override
  public List<Material> materials() {
    Condition exposed =
        Value.count(
                neighbours == 4 ? Neighbours.FOUR_AT_START : Neighbours.EIGHT_AT_START, INFECTED)
            .isAbove(0);
    Material infected = Material.named(INFECTED).withColor(0x7BD94A).withGrain(0.2);
    return List.of(
        Material.AIR.withRule(when(exposed.and(Condition.chance(infection)), become(INFECTED))),
        recovery == 0
            ? infected
            : infected.withRule(when(Condition.chance(recovery), become("air"))));
  }

  private static String plain(double chance) {
    return BigDecimal.valueOf(chance).stripTrailingZeros().toPlainString();
  }
}
