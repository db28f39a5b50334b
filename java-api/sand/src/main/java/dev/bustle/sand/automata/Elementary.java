package dev.bustle.sand.automata;

import static dev.bustle.sand.Rule.become;
import static dev.bustle.sand.Rule.when;

import dev.bustle.sand.Condition;
import dev.bustle.sand.Material;
import dev.bustle.sand.Place;
import java.util.Arrays;
import java.util.List;

/**
 * One of Wolfram's 256 rules, whose history grows downwards a row in each generation. For an even
 * rule, as in Golly, any dead cell may be born from the three above it. An odd rule would be born
 * everywhere at once, so there the rows below the newest are of a material that waits its turn.
 */
record Elementary(int number) implements Family {
  private static final String ALIVE = "alive";
  private static final String WAITING = "waiting";
  private static final List<Place> ABOVE = List.of(Place.UP_RIGHT, Place.UP, Place.UP_LEFT);

  @Override
  public String notation() {
    return "W" + number;
  }

  @Override
  public int states() {
    return 2;
  }

  @Override
  public boolean fillsEmptySpace() {
    return number % 2 == 1;
  }

  @Override
  public List<Material> materials() {
    Material alive = Material.named(ALIVE).withColor(0x8FE3FF);
    if (!fillsEmptySpace()) {
      return List.of(Material.AIR.withRule(when(born(), become(ALIVE))), alive);
    }
    Condition turn = Condition.not(Condition.is(Place.UP.atStart(), WAITING));
    Material waiting =
        Material.named(WAITING)
            .withColor(Material.AIR.color())
            .withRule(when(turn, when(born(), become(ALIVE)).otherwise(become("air"))));
    return List.of(alive, waiting);
  }

  /** Generation n is row n, or the rows go on from the pattern's last if that is lower. */
  @Override
  public void prepare(byte[] cells, int width, long generation) {
    if (fillsEmptySpace()) {
      int last = cells.length - 1;
      while (last > 0 && cells[last] == 0) {
        last--;
      }
      int newest = (int) Math.min(Math.max(last / width, generation), cells.length / width - 1L);
      Arrays.fill(cells, (newest + 1) * width, cells.length, (byte) 2);
    }
  }

  private Condition born() {
    Condition born = Condition.NEVER;
    for (int three = 0; three < 8; three++) {
      if ((number >> three & 1) != 0) {
        Condition match = Condition.ALWAYS;
        for (int bit = 0; bit < 3; bit++) {
          Condition alive = Condition.is(ABOVE.get(bit).atStart(), ALIVE);
          match = match.and((three >> bit & 1) != 0 ? alive : Condition.not(alive));
        }
        born = born.or(match);
      }
    }
    return born;
  }
}
