package dev.bustle.sand.blocks;

import static dev.bustle.sand.blocks.Blocks.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.sand.Mods;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import dev.bustle.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of the paper's materials does what its blocks say, loaded as a mod is. */
class PapersSavesTest {
  private static final int WIDTH = 41;
  private static final int HEIGHT = 60;
  private static final int FLOOR = HEIGHT - 1;

  private SandGrid grid = gridOf("base.json");

  @ParameterizedTest
  @CsvSource({"base.json,16", "solution.json,5"})
  void itOpensWithNoProblem(String file, int materials) throws IOException {
    BlockSave save = BlockSave.compile(Files.readString(Places.publicData("blocks/" + file)), file);

    assertThat(save.problems()).isEmpty();
    assertThat(save.materials().size()).isEqualTo(materials);
  }

  @Test
  void emptyIsAirInThePapersColour() {
    assertThat(after(2, grid)).containsEntry("air", WIDTH * HEIGHT);
    assertThat(grid.isAsleep()).isTrue();
    assertThat(grid.get(0, 0).color()).isEqualTo(0xCCE1FB);
  }

  @Test
  void sandSinksThroughWaterAndPilesUp() {
    grid.fill(0, 45, WIDTH, 15, "Water");
    grid.fill(20, 0, 1, 36, "Sand");
    after(200, grid);

    assertThat(rows("Sand"))
        .hasSize(36)
        .allMatch(y -> y >= FLOOR - 6)
        .anyMatch(y -> y <= FLOOR - 4);
  }

  @Test
  void waterFindsItsLevel() {
    grid.fill(0, 19, 3, WIDTH, "Water");
    after(3000, grid);

    assertThat(rows("Water")).hasSize(3 * WIDTH).allMatch(y -> y > FLOOR - 3);
  }

  @Test
  void lavaBoilsWaterAboveItAndTurnsWaterBelowToRock() {
    grid.fill(0, FLOOR - 1, WIDTH, 1, "Water");
    grid.fill(0, FLOOR, WIDTH, 1, "Lava");
    assertThat(after(1, grid)).containsEntry("Steam", WIDTH).containsEntry("Lava", WIDTH);

    grid.fill("air");
    grid.fill(0, FLOOR - 1, WIDTH, 1, "Lava");
    grid.fill(0, FLOOR, WIDTH, 1, "Water");
    assertThat(after(1, grid)).containsEntry("Rock", WIDTH);
  }

  @Test
  void rockStaysUntilHeatedAndThenGrowsIntoWater() {
    grid.fill("Water");
    grid.set(20, 30, "Rock");
    assertThat(after(5, grid)).containsEntry("Rock", 1);

    grid.setProperty(20, 30, Property.EXTRA, 2);
    assertThat(after(1, grid)).containsEntry("Rock", 3);
  }

  @Test
  void dustDriftsDownAndFlashesAtFire() {
    grid.fill(10, 0, 20, 10, "Dust");
    after(250, grid);
    assertThat(rows("Dust")).hasSize(200).allMatch(y -> y > 40);

    grid.set(20, FLOOR, "Fire");
    after(60, grid);
    assertThat(grid.count("Dust")).isLessThan(20);
  }

  @Test
  void steamRisesAndFadesAway() {
    grid.fill(15, FLOOR, 10, 1, "Steam");
    after(150, grid);
    assertThat(rows("Steam")).hasSize(10).allMatch(y -> y < 3);

    after(250, grid);
    assertThat(grid.count("Steam")).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Stone", "oil"})
  void aClonerMakesMoreOfWhatItFirstTouches(String material) {
    grid.fill("Rock");
    grid.fill(19, 30, 3, 3, material);
    grid.set(20, 31, "Cloner");
    after(1, grid);
    grid.fill(0, 32, WIDTH, 28, "air");
    after(60, grid);

    assertThat(grid.count(material)).isGreaterThan(20);
  }

  @Test
  void aPlantHangsDownAndSpreadsThroughWater() {
    grid.set(20, 0, "Plant");
    after(100, grid);
    assertThat(rows("Plant")).hasSizeBetween(3, 30).doesNotHaveDuplicates();

    grid.fill(0, 30, WIDTH, 30, "Water");
    grid.set(20, 40, "Plant");
    assertThat(after(100, grid).get("Plant")).isGreaterThan(100);
  }

  @Test
  void ashesSinkAndFadeAway() {
    grid.fill(15, 0, 10, 1, "Ashes");
    after(10, grid);
    assertThat(rows("Ashes")).hasSize(10).allMatch(y -> y > 4);

    after(60, grid);
    assertThat(grid.count("Ashes")).isZero();
  }

  @Test
  void fireRisesAndLeavesAshes() {
    grid.fill(5, FLOOR, 30, 1, "Fire");
    after(6, grid);
    assertThat(rows("Fire")).hasSize(30).filteredOn(y -> y < FLOOR).hasSizeGreaterThan(25);

    assertThat(after(20, grid).get("Ashes")).isGreaterThan(20);
  }

  @Test
  void iceSpreadsThroughWaterAndMeltsByLava() {
    grid.fill(0, 50, WIDTH, 10, "Water");
    grid.set(20, 55, "Ice");
    assertThat(after(900, grid)).containsEntry("Ice", 10 * WIDTH);

    grid.fill(0, 49, WIDTH, 1, "Lava");
    assertThat(after(1, grid)).containsEntry("Ice", 9 * WIDTH);
  }

  @Test
  void gasSpreadsEveryWayAndBurns() {
    grid.fill(11, 20, 20, 20, "Gas");
    after(100, grid);
    assertThat(rows("Gas")).hasSize(400).anyMatch(y -> y < 15).anyMatch(y -> y > 45);

    grid.fill("Gas");
    grid.paintCircle(20, 30, 2, "Fire");
    after(80, grid);
    assertThat(grid.count("Gas")).isLessThan(100);
  }

  @Test
  void stoneSinksStraightDownAndStacks() {
    grid.fill(0, 50, WIDTH, 10, "Water");
    grid.fill(20, 0, 1, 5, "Stone");
    after(100, grid);

    assertThat(rows("Stone")).containsExactly(55, 56, 57, 58, 59);
  }

  @Test
  void aSeedFallsGrowsAStemAndFlowers() {
    grid.fill(0, FLOOR, WIDTH, 1, "Sand");
    grid.set(20, 40, "Seed");
    after(200, grid);

    assertThat(rows("Seed")).contains(FLOOR - 1).anyMatch(y -> y < FLOOR - 9);
    assertThat(cells((x, y) -> grid.property(x, y, Property.HUE_SHIFT)).filter(hue -> hue >= 60))
        .hasSizeGreaterThan(8);
  }

  @Test
  void woodThickensAndBurns() {
    grid.fill(10, 30, 20, 10, "Wood");
    int grown = after(100, grid).get("Wood");
    assertThat(grown).isBetween(220, 600);

    grid.fill(0, 38, WIDTH, 2, "Fire");
    after(150, grid);
    assertThat(grid.count("Wood")).isLessThan(grown / 10);
  }

  @Test
  void theTrialsLavaTurnsWaterToSteamWhichRises() {
    grid = gridOf("solution.json");
    grid.fill(0, FLOOR, WIDTH, 1, "Lava");
    grid.fill(10, 30, 20, 2, "Water");
    grid.fill(0, 0, 3, 3, "Sand");
    after(200, grid);

    assertThat(rows("Steam")).hasSize(40).allMatch(y -> y < 8);
    assertThat(rows("Sand")).hasSize(9).allMatch(y -> y > FLOOR - 6);
  }

  private static SandGrid gridOf(String file) {
    return Blocks.grid(Mods.load(Places.publicData("blocks/" + file)), WIDTH, HEIGHT);
  }

  /** Returns the row of each cell of a material. */
  private List<Integer> rows(String material) {
    return cells((x, y) -> grid.get(x, y).name().equals(material) ? y : -1)
        .filter(y -> y >= 0)
        .boxed()
        .toList();
  }

  private static IntStream cells(IntBinaryOperator read) {
    return IntStream.range(0, WIDTH * HEIGHT).map(at -> read.applyAsInt(at % WIDTH, at / WIDTH));
  }
}
