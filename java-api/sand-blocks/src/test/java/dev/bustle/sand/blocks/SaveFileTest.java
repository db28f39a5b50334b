package dev.bustle.sand.blocks;

import static dev.bustle.sand.blocks.Blocks.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.SandGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveFileTest {
  @TempDir Path folder;

  @Test
  void aSaveAddsToTheDefaultPackAndCountsByItsOwnPositions() throws IOException {
    SandGrid grid = grid(load(saveOf(make("HERE", number(3)))), 1, 1);
    grid.fill("Actor");

    assertThat(after(1, grid)).containsEntry("Blue", 1);
    assertThat(grid.materials().size()).isEqualTo(Mods.defaultPack().size() + 3);
  }

  @Test
  void theWaysThatPeopleSaveItGiveTheSameMaterials() throws IOException {
    String clean = saveOf(swap("DOWN"));
    String bare = clean.substring(clean.indexOf('['), clean.length() - 1);
    for (String text :
        List.of(
            bare,
            "\uFEFF" + pretty(clean).replace("\n", "\r\n") + "\r\n\r\n",
            "// mine\n" + bare.substring(0, bare.length() - 1) + ",]",
            clean.replace("\"DOWN\"", "\" down \"").replace("#c08040", "C08040"))) {
      SandGrid grid = grid(load(text), 1, 2);
      grid.set(0, 0, "Actor");
      grid.step();

      assertThat(grid.get(0, 1).color()).as(text).isEqualTo(0xC08040);
      assertThat(grid.get(0, 1).name()).as(text).isEqualTo("Actor");
    }
  }

  @Test
  void anOlderSavesAlphaLetsTheAirShow() {
    String json =
        saveOf(null)
            .replace("\"Empty\",\"COLOR\":\"#c08040\"", "\"Empty\",\"COLOR\":\"#000\"")
            .replace("\"Red\",\"COLOR\"", "\"Red\",\"MIN_ALPHA\":0.5,\"MAX_ALPHA\":1,\"COLOR\"");
    Material red = BlockSave.compile(json, "a").materials().get("Red");

    assertThat(List.of(red.color(), red.secondColor())).containsExactly(0xC08040, 0x604020);
  }

  @Test
  void aFaultyFileIsRefusedWithItsLineAndEveryProblem() throws IOException {
    String json =
        pretty(
            save(material("Far", repeat(5, swap("UP"))), material("Odd", make("UP", particle(9)))));
    long line = json.lines().takeWhile(text -> !text.contains("repeat_n_times")).count() + 1;

    assertThatExceptionOfType(SandFileException.class)
        .isThrownBy(() -> load(json))
        .withMessageContainingAll(
            "mine.json, line " + line + ": In \"Far\": This could reach",
            "In \"Odd\": The material in this block no longer exists.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"version": 2, "worlds": []}      | version 2, and this Bustle reads up to version 1
          {"version": "x", "materials": []} | not a save
          {"name": "my-package"}            | not a save
          [1, 2]                            | not a save
          ''                                | not a save
          []                                | no materials
          [{"display_name": "Empty"         | line 1: the JSON is damaged or cut short at column 26
          [] []                             | damaged
          """)
  void whatIsNoSaveIsRefused(String text, String message) {
    assertRefused(text, message);
  }

  @Test
  void limitsOfSizeAreStated() {
    assertRefused("[".repeat(100_000), "5000 levels");
    assertRefused("[" + "[],".repeat(600_000) + "[]]", "1000000 tokens");
    assertRefused(" ".repeat(BlockSave.MAX_BYTES + 1), "8 MB");
    assertRefused(saveOfMany(255), "it has 256 materials, and the limit is 255");
    assertThat(BlockSave.compile(saveOfMany(254), "a").materials().size()).isEqualTo(255);
    assertThatExceptionOfType(SandFileException.class)
        .isThrownBy(() -> load(saveOfMany(254)))
        .withMessageContainingAll("mine.json", "limit is 255");
  }

  @Test
  void aPartOfTheWrongKindNeverBreaksTheCompiler() {
    Random random = new Random(1);
    List<String> oddities = List.of("null", "[]", "{}", "-1", "1e999", "true", "\"\"", "\"not\"");
    int withProblems = 0;
    for (int round = 0; round < 300; round++) {
      String json = saveOf(new RandomBlocks(random).statements(2));
      String[] parts = json.split("(?<=:)(?=\"[^\"]*\"[,}])", -1);
      int damaged = 1 + random.nextInt(parts.length - 1);
      parts[damaged] =
          parts[damaged].replaceFirst("\"[^\"]*\"", oddities.get(random.nextInt(oddities.size())));
      BlockSave save = BlockSave.compile(String.join("", parts), "a");

      assertThat(save.materials().size()).isEqualTo(NAMES.size());
      withProblems += save.problems().isEmpty() ? 0 : 1;
    }
    assertThat(withProblems).isBetween(50, 250);
  }

  private static String saveOfMany(int materials) {
    return save(
        IntStream.range(0, materials)
            .mapToObj(i -> material("m" + i, null))
            .toArray(ObjectNode[]::new));
  }

  private static void assertRefused(String text, String message) {
    assertThatExceptionOfType(SandFileException.class)
        .isThrownBy(() -> BlockSave.compile(text, "mine.json"))
        .withMessageStartingWith("mine.json")
        .withMessageContaining(message);
  }

  private static String pretty(String json) throws IOException {
    return new ObjectMapper().readTree(json).toPrettyString();
  }

  private Materials load(String text) throws IOException {
    return Mods.load(Files.writeString(folder.resolve("mine.json"), text));
  }
}
