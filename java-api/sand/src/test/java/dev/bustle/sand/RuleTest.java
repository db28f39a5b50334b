package dev.bustle.sand;

import static dev.bustle.sand.Condition.*;
import static dev.bustle.sand.Grids.*;
import static dev.bustle.sand.Place.*;
import static dev.bustle.sand.Property.*;
import static dev.bustle.sand.Rule.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each part of the language means, against answers worked out by hand or by a naive model. */
class RuleTest {
  private static Materials ruled(Rule... rules) {
    return BASIC.with(Material.named("x").withRule(rules));
  }

  private static List<String> once(Rule rule, String... rows) {
    return picture(after(1, drawn(ruled(rule), rows)));
  }

  private static int valueOf(Value value) {
    SandGrid grid = drawn(ruled(set(HERE, EXTRA, value)), "rr.", "rx.", "..r");
    return after(1, grid).property(1, 1, EXTRA);
  }

  @Test
  void theOriginFollowsASwap() {
    assertThat(once(sequence(swap(RIGHT), swap(UP), become(RIGHT, "rock")), "...", "x.."))
        .containsExactly(".xr", "...");
  }

  @Test
  void aCellThatWasWrittenWaitsForTheNextTick() {
    assertThat(once(copyTo(RIGHT), "x.......")).containsExactly("xx......");
  }

  @Test
  void aRuleGoesOnAfterItsCellHasChanged() {
    assertThat(once(sequence(become("rock"), copyTo(LEFT)), ".x.")).containsExactly("rr.");
  }

  @Test
  void onlyTheFirstTrueArmRuns() {
    Rule rule =
        when(NEVER, become(LEFT, "rock"))
            .orWhen(isOutside(UP), become(RIGHT, "rock"))
            .otherwise(become("rock"));

    assertThat(once(rule, ".x.")).containsExactly(".xr");
    assertThat(once(rule, "...", ".x.")).containsExactly("...", ".r.");
  }

  @ParameterizedTest
  @CsvSource({"0,1,0", "1,2,0", "2,2,1", "3,2,2", "4,1,2", "7,0,0", "-2,0,1", "9,2,0"})
  void aTurnIsFortyFiveDegreesClockwise(int eighths, int x, int y) {
    SandGrid grid =
        drawn(ruled(rotated(Value.of(eighths), become(UP, "rock"))), "...", ".x.", "...");

    assertThat(after(1, grid).get(x, y).name()).isEqualTo("rock");
    assertThat(grid.count("rock")).isOne();
  }

  @Test
  void turnsRunInTheirOrderAndAnInnerOneReplacesTheOuter() {
    Rule number =
        sequence(
            increase(HERE, EXTRA, Value.of(1)), set(UP_RIGHT, EXTRA, Value.property(HERE, EXTRA)));
    SandGrid grid = after(1, drawn(ruled(forEach(Turns.MIRROR_BOTH, number)), "...", ".x.", "..."));

    assertThat(
            List.of(
                grid.property(0, 2, EXTRA),
                grid.property(2, 0, EXTRA),
                grid.property(2, 2, EXTRA),
                grid.property(0, 0, EXTRA)))
        .containsExactly(1, 2, 3, 4);
    assertThat(
            once(
                rotated(Value.of(4), forEach(Turns.NONE, become(UP, "rock")), become(UP_LEFT, "x")),
                "...",
                ".x.",
                "..."))
        .containsExactly(".r.", ".x.", "..x");
  }

  @Test
  void farPlacesTurnRoundTheirSquare() {
    assertThat(
            once(
                forEach(Turns.QUARTERS, become(Place.of(1, 2), "rock")),
                ".....",
                ".....",
                "..x..",
                ".....",
                "....."))
        .containsExactly("...r.", "r....", "..x..", "....r", ".r...");
  }

  @Test
  void valuesAreWorkedOutAsInJava() {
    Value seven = Value.of(7);
    Value minusTwo = Value.of(-2);

    assertThat(valueOf(seven.times(seven).minus(minusTwo))).isEqualTo(51);
    assertThat(valueOf(seven.dividedBy(minusTwo).plus(seven))).isEqualTo(4);
    assertThat(valueOf(minusTwo.modulo(seven).plus(seven))).isEqualTo(5);
    assertThat(valueOf(minusTwo.difference(seven))).isEqualTo(9);
    assertThat(valueOf(seven.dividedBy(Value.of(0)).plus(seven.modulo(Value.of(0))))).isZero();
    assertThat(valueOf(Value.of(Integer.MIN_VALUE).dividedBy(Value.of(-1)))).isZero();
    assertThat(valueOf(Value.count(Neighbours.EIGHT, "rock"))).isEqualTo(4);
    assertThat(valueOf(Value.count(Neighbours.FOUR, "rock"))).isEqualTo(2);
    assertThat(valueOf(Value.materialAt(UP))).isEqualTo(BASIC.indexOf("rock"));
    assertThat(valueOf(Value.materialAt(Place.of(0, 2)).minus(Value.of(200)))).isEqualTo(55);
  }

  @Test
  void propertiesAreClampedButTheHueWraps() {
    Rule rule =
        sequence(
            increase(HERE, OPACITY, Value.of(5)),
            repeat(Value.of(3), increase(HERE, EXTRA2, Value.of(7))),
            increase(HERE, EXTRA3, Value.of(-5)),
            increase(HERE, HUE_SHIFT, Value.of(-5)));
    SandGrid grid = after(1, drawn(ruled(rule), "x"));

    assertThat(
            List.of(OPACITY, EXTRA2, EXTRA3, HUE_SHIFT).stream().map(p -> grid.property(0, 0, p)))
        .containsExactly(100, 21, 0, 96);
  }

  @Test
  void propertiesTravelWithTheirCellThroughEveryKindOfMove() {
    SandGrid grid = empty(BASIC, 90, 60, 0);
    List<String> moving = List.of("sand", "water", "gas");
    for (int x = 0; x < 45; x++) {
      for (int y = 0; y < 60; y++) {
        grid.set(x, y, moving.get((x + y / 9) % 3));
        grid.setProperty(x, y, EXTRA, grid.materials().indexOf(grid.get(x, y).name()));
      }
    }
    after(150, grid);

    for (int at = 0; at < 90 * 60; at++) {
      assertThat(grid.property(at % 90, at / 90, EXTRA))
          .isEqualTo(grid.materials().indexOf(grid.get(at % 90, at / 90).name()));
    }
  }

  @Test
  void aNumberThatIsNoMaterialMakesNothing() {
    assertThat(once(become(LEFT, Value.materialAt(RIGHT)), ".xr.x")).containsExactly("rxr.x");
  }

  @Test
  void everyCountsTicksFromZero() {
    Materials materials =
        ruled(when(every(3), increase(HERE, EXTRA, Value.of(1))), when(every(0), become("air")));

    assertThat(after(7, drawn(materials, "x")).property(0, 0, EXTRA)).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.0007, 0.1, 0.5})
  void chancesHoldInLockstepOnTheLatticeAndInReactions(double p) {
    Material x = Material.named("x");
    Reaction reaction = Reaction.with("rock").withChance(p);
    for (Material material :
        List.of(
            x.withRule(when(chance(p), become("air"))),
            x.withRule(when(chance(p), become("air"), become("air"))),
            x.withRule(when(oneIn(Value.of((int) (1 / p)).plus(Value.of(0))), become("air"))),
            x.withLifetime(1 / p, "air"),
            x.withReaction(reaction.becoming("air")),
            x.withReaction(reaction.becoming("rock")).withReaction(reaction.becoming("air")))) {
      SandGrid grid = empty(BASIC.with(material), 1000, 600, 0);
      grid.fill("x");
      IntStream.range(0, 300).forEach(row -> grid.fill(0, 2 * row, 1000, 1, "rock"));
      double mean = 300_000 * p;

      assertThat((double) after(1, grid).count("air")).isCloseTo(mean, within(4 * Math.sqrt(mean)));
    }
  }

  @Test
  void randomValuesAndPlacesCoverTheirRangeAndEachRoundDrawsAnew() {
    SandGrid grid = empty(ruled(set(HERE, EXTRA, Value.random(9, 5))), 100, 1, 0);
    grid.fill("x");
    after(1, grid);
    Set<Integer> seen = new HashSet<>();
    IntStream.range(0, 100).forEach(x -> seen.add(grid.property(x, 0, EXTRA)));

    assertThat(seen).containsExactlyInAnyOrder(5, 6, 7, 8, 9);
    assertThat(once(repeat(Value.of(200), become(RANDOM, "rock")), ".....", "..x..", "....."))
        .containsOnly(".rrr.");
  }

  @Test
  void aReactionChangesBothCellsButNotAcrossACorner() {
    Materials materials =
        BASIC.with(
            Material.named("lava")
                .withReaction(Reaction.with("x").becoming("rock").turningOtherInto("air")),
            Material.named("x"));

    assertThat(picture(after(1, drawn(materials, "lx.l.", "....x"))))
        .containsExactly("r..l.", "....x");
    assertThat(after(1, drawn(materials, "lxl")).count("rock")).isOne();
  }

  @Test
  void aReactionWithAnyButSparesThoseAndAirAndItself() {
    Materials materials =
        BASIC.with(
            Material.named("x").withReaction(Reaction.withAnyBut("rock").turningOtherInto("air")));

    assertThat(picture(after(3, drawn(materials, "rxxsr.xw")))).containsExactly("rxx.r.x.");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void nothingLeavesTheGrid(int eighths) {
    for (Place outwards : List.of(UP, Place.of(0, 4))) {
      SandGrid grid = empty(ruled(rotated(Value.of(eighths), swap(outwards))), 64, 9, 0);
      grid.fill(0, 0, 64, 9, "x");
      grid.fill(1, 1, 62, 7, "air");

      assertThat(after(70, grid).counts()).containsEntry("x", 142).containsEntry("air", 434);
    }
  }

  @ParameterizedTest
  @CsvSource({"131,70,false,true", "131,70,true,true", "33,65,true,false", "2,1,true,true"})
  void lifeAgreesWithANaiveModel(int width, int height, boolean torus, boolean inLockstep) {
    Value near = Value.count(Neighbours.EIGHT_AT_START, "x");
    Value count = inLockstep ? near : near.plus(Value.of(0));
    Materials life =
        Materials.of(
            Material.AIR.withRule(when(count.is(3), become("x"))),
            Material.named("x").withRule(when(not(count.isOneOf(2, 3)), become("air"))));
    SandGrid grid =
        SandGrid.create(JOBS, width, height, life, SandSettings.defaults().withTorus(torus));
    SplittableRandom random = new SplittableRandom(3);
    for (int dot = 0; dot < 300; dot++) {
      grid.set(random.nextInt(Math.min(width, 25)), random.nextInt(Math.min(height, 25)), "x");
    }
    List<String> model = picture(grid);

    for (int tick = 0; tick < 120; tick++) {
      model = nextGeneration(model, torus);
      assertThat(picture(after(1, grid))).isEqualTo(model);
    }
  }

  private static List<String> nextGeneration(List<String> rows, boolean torus) {
    int width = rows.get(0).length();
    String[] next = new String[rows.size()];
    for (int y = 0; y < rows.size(); y++) {
      char[] row = new char[width];
      for (int x = 0; x < width; x++) {
        int block = 0;
        for (int near = 0; near < 9; near++) {
          int nx = Math.floorMod(x + near % 3 - 1, width);
          int ny = Math.floorMod(y + near / 3 - 1, rows.size());
          boolean wrapped = nx != x + near % 3 - 1 || ny != y + near / 3 - 1;
          block += (torus || !wrapped) && rows.get(ny).charAt(nx) == 'x' ? 1 : 0;
        }
        row[x] = block == 3 || (block == 4 && rows.get(y).charAt(x) == 'x') ? 'x' : '.';
      }
      next[y] = new String(row);
    }
    return List.of(next);
  }
}
