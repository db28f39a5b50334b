package dev.bustle.sand;

import static dev.bustle.sand.Grids.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovementTest {
  private static final Materials PACK = Mods.defaultPack();

  @Property(tries = 30, seed = "1")
  void movementConservesEveryMaterial(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 140) int width,
      @ForAll @IntRange(min = 1, max = 70) int height) {
    SplittableRandom random = new SplittableRandom(seed);
    Materials materials =
        Materials.of()
            .with(
                IntStream.range(0, 12)
                    .mapToObj(
                        i ->
                            Material.named("m" + i)
                                .withMovement(List.of(Movement.values()).get(i % 5))
                                .withDensity(Math.exp(random.nextDouble(-2, 6))))
                    .toList());
    SandGrid grid = empty(materials, width, height, seed);
    for (int dot = 0; dot < width * height; dot++) {
      grid.set(random.nextInt(width), random.nextInt(height), "m" + random.nextInt(12));
    }
    Map<String, Integer> before = grid.counts();

    assertThat(after(60, grid).counts()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sand", "water", "stone"})
  void aFallingBlockStaysSolid(String material) {
    SandGrid falling = empty(PACK, 200, 200, 0);
    falling.fill(21, 3, 150, 70, material);
    for (int tick = 1; tick <= 127; tick += 9) {
      SandGrid expected = empty(PACK, 200, 200, 0);
      expected.fill(21, 3 + tick, 150, 70, material);

      assertThat(picture(after(tick - (int) falling.ticks(), falling)))
          .isEqualTo(picture(expected));
    }
  }

  @Test
  void aBlockWhoseRuleStartsWithAFallStaysSolidToo() {
    Rule fall = Rule.when(Condition.is(Place.DOWN, "air"), Rule.swap(Place.DOWN));
    Materials materials =
        Materials.of(Material.named("x").withRule(Rule.randomly(Turns.MIRROR_X, fall)));

    assertThat(picture(after(2, drawn(materials, "x", "x", "x", "x", "x", "x", ".", ".", "."))))
        .containsExactly(".", ".", "x", "x", "x", "x", "x", "x", ".");
  }

  @Test
  void waterDoesNotRideUpAColumnOfSand() {
    assertThat(picture(after(1, drawn(BASIC, "s", "s", "s", "w"))))
        .containsExactly("s", "s", "w", "s");
  }

  @Test
  void denseThingsSinkAndLightPowderFloats() {
    Materials materials =
        BASIC.with(Material.named("dust").withMovement(Movement.POWDER).withDensity(500));

    assertThat(picture(atRest(50, drawn(materials, "srw", "wro", "ord", "gr."))))
        .containsExactly("gr.", "ord", "wro", "srw");
  }

  @Test
  void aPileIsSymmetric() {
    SandGrid grid = empty(PACK, 201, 120, 0);
    for (int tick = 0; tick < 3000; tick++) {
      grid.set(100, 0, "sand");
      grid.step();
    }
    int[] heights = columns(atRest(500, grid), "sand");

    assertThat(heights[100]).isCloseTo((int) Math.sqrt(3000), within(2));
    for (int x = 0; x < 100; x++) {
      assertThat(heights[x]).isCloseTo(heights[200 - x], within(1));
    }
  }

  @Test
  void aCentredCloudOfGasDoesNotDrift() {
    assertThat(drift("gas", 200, grid -> grid.paintCircle(64, 80, 20, "gas")))
        .isCloseTo(0, within(0.5));
  }

  @Test
  void aBubbleInABowlDoesNotDrift() {
    Consumer<SandGrid> bowl =
        grid -> {
          grid.fill("rock");
          grid.paintCircle(64, 40, 60, "water");
          grid.fill(0, 0, 129, 20, "air");
          grid.paintCircle(64, 80, 9, "gas");
        };

    assertThat(drift("gas", 150, bowl)).isCloseTo(0, within(0.7));
    assertThat(drift("water", 150, bowl)).isCloseTo(0, within(0.1));
  }

  @Test
  void aColumnOfWaterSpreadsEvenly() {
    assertThat(drift("water", 40, grid -> grid.fill(49, 60, 31, 60, "water")))
        .isCloseTo(0, within(0.3));
  }

  @Test
  void aFullWidthLineOfWaterLandsAsItIs() {
    SandGrid grid = empty(PACK, 129, 90, 0);
    grid.fill(0, 5, 129, 1, "water");

    assertThat(picture(atRest(100, grid)).get(89)).isEqualTo("w".repeat(129));
  }

  @ParameterizedTest
  @CsvSource({"sand,1", "sand,-1", "water,1", "water,-1", "gas,1", "gas,-1"})
  void aDiagonalWallOneCellThickHolds(String material, int slope) {
    int side = 70;
    SandGrid grid = empty(PACK, side, side, 0);
    int inside = material.equals("gas") ? 1 : -1;
    for (int x = 0; x < side; x++) {
      int wall = slope > 0 ? x : side - 1 - x;
      grid.fill(x, inside > 0 ? wall : wall - 20, 1, 21, material);
      grid.set(x, wall, "rock");
    }
    after(400, grid);

    for (int x = 0; x < side; x++) {
      for (int y = (slope > 0 ? x : side - 1 - x) - inside; y >= 0 && y < side; y -= inside) {
        assertThat(grid.get(x, y).name()).isEqualTo("air");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"128,120", "256,128", "64,250"})
  void aDamBreakIsLevelAndAsleepWithinAThousandTicks(int width, int height) {
    SandGrid grid = empty(PACK, 512, 256, 0);
    grid.fill(0, 256 - height, width, height, "water");

    assertLevel(atRest(1000, grid), 0, 512, "water");
  }

  @Test
  void oilFloatsLevelOnWater() {
    SandGrid grid = empty(PACK, 200, 120, 0);
    grid.fill(0, 70, 80, 50, "oil");
    grid.fill(0, 10, 80, 60, "water");
    atRest(2000, grid);

    assertLevel(grid, 0, 200, "water");
    assertLevel(grid, 0, 200, "water", "oil");
    for (int x = 0; x < 200; x++) {
      int column = x;
      List<String> rows = picture(grid);
      assertThat(
              String.join("", rows.stream().map(row -> row.substring(column, column + 1)).toList()))
          .matches("\\.+o+w+");
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 12})
  void theArmsOfAUTubeLevel(int bore) {
    SandGrid grid = empty(PACK, 100, 140, 0);
    grid.fill(bore, 0, 100 - 2 * bore, 140 - bore, "rock");
    grid.fill(0, 0, bore, 140, "water");
    atRest(1500, grid);

    assertThat(surface(grid, 0, List.of("water"))).isLessThan(140 - bore - 10);
    assertThat(surface(grid, 99, List.of("water")))
        .isCloseTo(surface(grid, 0, List.of("water")), within(1));
  }

  @Test
  void aThickLiquidLevelsMoreSlowly() {
    long[] ticks = new long[2];
    for (int i = 0; i < 2; i++) {
      SandGrid grid = empty(BASIC.with(BASIC.get("oil").withViscosity(i * 0.9)), 120, 40, 0);
      grid.fill(0, 0, 30, 40, "oil");
      assertLevel(atRest(3000, grid), 0, 120, "oil");
      ticks[i] = grid.ticks();
    }

    assertThat(ticks[1]).isGreaterThan(2 * ticks[0]);
  }

  private static void assertLevel(SandGrid grid, int left, int right, String... liquids) {
    IntSummaryStatistics rows =
        IntStream.range(left, right)
            .map(x -> surface(grid, x, List.of(liquids)))
            .summaryStatistics();
    assertThat(rows.getMax() - rows.getMin()).isLessThanOrEqualTo(1);
  }

  private static int surface(SandGrid grid, int x, List<String> liquids) {
    return IntStream.range(0, grid.height())
        .filter(y -> liquids.contains(grid.get(x, y).name()))
        .findFirst()
        .orElseThrow();
  }

  /** Returns how far a material's centre has moved from the middle, on average over some seeds. */
  private static double drift(String material, int ticks, Consumer<SandGrid> scene) {
    double sum = 0;
    int seeds = 16;
    for (int seed = 0; seed < seeds; seed++) {
      SandGrid grid = empty(PACK, 129, 120, seed);
      scene.accept(grid);
      int[] counts = columns(after(ticks, grid), material);
      sum +=
          IntStream.range(0, 129).map(x -> (x - 64) * counts[x]).sum()
              / (double) Arrays.stream(counts).sum();
    }
    return sum / seeds;
  }
}
