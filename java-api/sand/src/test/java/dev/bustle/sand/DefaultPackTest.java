package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.jobs.JobSystem;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DefaultPackTest {
  private final JobSystem jobs = JobSystem.create(1);

  @AfterEach
  void close() {
    jobs.close();
  }

  private SandGrid grid(int width, int height) {
    return SandScene.blank(Mods.defaultPack(), width, height).start(jobs);
  }

  /** Returns a grid of 24 x 24 with layers 8 deep, from the floor up. */
  private SandGrid layers(String... materials) {
    SandGrid grid = grid(24, 24);
    for (int i = 0; i < materials.length; i++) {
      grid.fill(0, 16 - 8 * i, 24, 8, materials[i]);
    }
    return grid;
  }

  private static SandGrid run(SandGrid grid, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
    return grid;
  }

  private static IntStream cells(SandGrid grid, String material) {
    return IntStream.range(0, grid.width() * grid.height())
        .filter(at -> grid.get(at % grid.width(), at / grid.width()).name().equals(material));
  }

  @Test
  void itHasTheUsualMaterialsAndCostsNoDataPlane() {
    assertThat(String.join(" ", grid(1, 1).counts().keySet()))
        .isEqualTo(
            "air sand dust water oil gas steam smoke rock stone acid lava fire ember wood plant ice");
    assertThat(grid(1, 1).properties()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "sand, water",
    "stone, water",
    "water, oil",
    "oil, dust",
    "water, dust",
    "acid, water",
    "water, gas",
    "sand, air",
    "dust, air"
  })
  void denseThingsSink(String dense, String light) {
    SandGrid grid = grid(24, 16);
    grid.fill(light);
    grid.fill(0, 0, 24, 8, dense);

    assertThat(cells(run(grid, 300), dense)).hasSize(24 * 8).allMatch(at -> at / 24 >= 8);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gas", "steam", "smoke"})
  void gasesRise(String gas) {
    SandGrid grid = grid(40, 100);
    grid.paintCircle(20, 85, 8, gas);

    assertThat(cells(run(grid, 120), gas).map(at -> at / 40).average().orElseThrow())
        .isLessThan(70);
  }

  @Test
  void sandWaterGasAndRockNeitherReactNorDecay() {
    SandGrid grid = grid(48, 48);
    List<String> inert = List.of("air", "sand", "water", "gas", "rock");
    Random random = new Random(1);
    for (int at = 0; at < 48 * 48; at++) {
      grid.set(at % 48, at / 48, inert.get(random.nextInt(inert.size())));
    }
    Map<String, Integer> before = grid.counts();

    assertThat(run(grid, 1500).counts()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sand", "wood", "plant", "ice", "stone", "rock"})
  void eachCellOfAcidEatsOneCell(String meal) {
    SandGrid grid = layers(meal, meal);
    grid.fill(0, 6, 24, 2, "acid");

    run(grid, meal.equals("rock") ? 600 : 300);

    assertThat(grid.count("acid")).isLessThan(24);
    assertThat(24 * 16 - grid.count(meal)).isEqualTo(48 - grid.count("acid"));
  }

  @Test
  void lavaTurnsWaterToSteamAndIsQuenched() {
    SandGrid grid = run(layers("lava", "water"), 10);

    assertThat(grid.count("steam")).isGreaterThan(20);
    assertThat(grid.count("steam") + grid.count("water")).isGreaterThanOrEqualTo(24 * 8);
    assertThat(grid.count("stone")).isPositive().isEqualTo(24 * 8 - grid.count("lava"));
  }

  @Test
  void lavaLeftAloneCoolsToStone() {
    SandGrid grid = grid(24, 12);
    grid.fill(0, 10, 24, 2, "lava");

    assertThat(run(grid, 60).count("lava")).isGreaterThan(36);
    assertThat(run(grid, 9000).count("stone")).isEqualTo(48);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wood", "plant", "oil", "dust", "gas"})
  void fireSpreadsThroughFuelAndThenDiesOut(String fuel) {
    SandGrid grid = layers(fuel, fuel, fuel);
    grid.paintCircle(12, 12, 2, "fire");

    run(grid, 4000);

    assertThat(grid.count("air")).isEqualTo(24 * 24);
  }

  @Test
  void waterPutsOutEmbers() {
    SandGrid grid = layers("wood", "water");
    grid.fill(0, 16, 24, 1, "ember");

    run(grid, 200);

    assertThat(grid.count("ember")).isZero();
    assertThat(grid.count("wood")).isGreaterThan(24 * 5);
  }

  @Test
  void plantsGrowIntoWaterAndNowhereElse() {
    SandGrid grid = layers("water");
    grid.set(12, 23, "plant");

    assertThat(run(grid, 100).count("plant")).isBetween(2, 60);
    assertThat(run(grid, 1500).count("plant")).isEqualTo(24 * 8);
  }

  @Test
  void heatMeltsIceAndSteamFallsAsRain() {
    assertThat(run(layers("ice"), 100).count("ice")).isEqualTo(24 * 8);
    assertThat(run(layers("ice", "lava"), 100).count("ice")).isLessThan(24 * 8);
    assertThat(run(layers("steam"), 5000).count("water")).isEqualTo(24 * 8);
  }

  @ParameterizedTest
  @CsvSource({"sand, false", "water, false", "gas, false", "gas, true"})
  void aThinDiagonalWallHolds(String material, boolean below) {
    for (boolean mirrored : new boolean[] {false, true}) {
      SandGrid grid = grid(40, 40);
      for (int at = 0; at < 40 * 40; at++) {
        int side = (at / 40 - (mirrored ? 39 - at % 40 : at % 40)) * (below ? 1 : -1);
        grid.set(at % 40, at / 40, side == 0 ? "rock" : side > 0 && side < 12 ? material : "air");
      }

      assertThat(cells(run(grid, 400), material))
          .isNotEmpty()
          .allMatch(at -> (at / 40 > (mirrored ? 39 - at % 40 : at % 40)) == below);
    }
  }

  @Test
  void theArmsOfAUTubeLevel() {
    SandGrid grid = grid(30, 60);
    grid.fill(10, 0, 10, 54, "rock");
    grid.fill(0, 0, 10, 60, "water");

    run(grid, 600);

    int left = cells(grid, "water").filter(at -> at % 30 < 10).min().orElseThrow() / 30;
    int right = cells(grid, "water").filter(at -> at % 30 >= 20).min().orElseThrow() / 30;
    assertThat(left).isCloseTo(right, within(1)).isCloseTo(33, within(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gas", "water", "sand"})
  void aCentredBallDoesNotDrift(String material) {
    SandGrid grid = grid(161, 100);
    grid.paintCircle(80, 50, 25, material);

    assertThat(cells(run(grid, 200), material).map(at -> at % 161).average().orElseThrow())
        .isCloseTo(80, within(2.0));
  }
}
