package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ModsTest {
  private static final String SALT =
      """
      version = 1
      [[material]]
      name = "salt"
      color = "#F0F0E8"
      second_color = [1, 2, 3]
      grain = 0.1
      glow = 0.5
      movement = "powder"
      density = 2160
      lifetime = 300
      becomes = "dust"
      [[material.reaction]]
      with = ["water", "ice"]
      becomes = "empty"
      other_becomes = "brine"
      chance = 0.2
      [[material]]
      name = "brine"
      movement = "liquid"
      viscosity = 0.25
      reaction = [{ with_any_but = "salt", other_becomes = "gas", chance = 0.01 }]
      """;

  @TempDir Path folder;

  private static Materials parse(String toml) {
    return Mods.parse(Mods.defaultPack(), toml, "mod.toml");
  }

  private static long outcome(Materials materials) {
    try (JobSystem jobs = JobSystem.create(1)) {
      SandGrid grid = SandGrid.create(jobs, 24, 24, materials, SandSettings.defaults());
      grid.fill(0, 16, 24, 8, "water");
      grid.paintCircle(12, 8, 6, "salt");
      for (int tick = 0; tick < 60; tick++) {
        grid.step();
      }
      assertThat(grid.count("brine")).isPositive();
      return grid.hash();
    }
  }

  @Test
  void aFileMeansWhatTheBuilderDoes() {
    Material salt =
        Material.named("salt")
            .withSecondColor(0x010203)
            .withMovement(Movement.POWDER)
            .withDensity(2160)
            .withLifetime(300, "dust")
            .withReaction(
                Reaction.with("water", "ice")
                    .becoming("air")
                    .turningOtherInto("brine")
                    .withChance(0.2));
    Material brine =
        Material.named("brine")
            .withMovement(Movement.LIQUID)
            .withViscosity(0.25)
            .withReaction(Reaction.withAnyBut("salt").turningOtherInto("gas").withChance(0.01));

    assertThat(outcome(parse(SALT))).isEqualTo(outcome(Mods.defaultPack().with(salt, brine)));
    assertThat(parse(SALT).get("salt"))
        .extracting(Material::color, Material::secondColor, Material::grain, Material::glow)
        .containsExactly(0xF0F0E8, 0x010203, 0.1, 0.5);
  }

  @Test
  void aFileAsPeopleTypeItGivesTheSameResult() throws IOException {
    String typed =
        "\uFEFF"
            + SALT.replace("version = 1", "")
                .replace("color", "Colour")
                .replace("other_becomes", "other-becomes")
                .replace("\"powder\"", "'Powder'")
                .replace("\"water\"", "\" WATER \"")
                .replace("\n", "\r\n");

    Path file = Files.writeString(folder.resolve("SALT.TOML"), typed);

    assertThat(outcome(Mods.load(file))).isEqualTo(outcome(parse(SALT)));
  }

  @Test
  void aLaterModReplacesAMaterialAndMayNameEarlierOnes() throws IOException {
    Path first = Files.writeString(folder.resolve("a.toml"), SALT);
    Path second =
        Files.writeString(
            folder.resolve("b.toml"),
            """
            [[material]]
            name = "SAND"
            color = "#f00"
            reaction = { with = "salt", becomes = "brine" }
            [[material]]
            name = "Empty"
            color = "000"
            """);

    Materials materials = Mods.load(first, second);

    assertThat(materials.size()).isEqualTo(Mods.defaultPack().size() + 2);
    assertThat(materials.get("sand").color()).isEqualTo(0xFF0000);
    assertThat(materials.get("sand").movement()).isEqualTo(Movement.STATIC);
    assertThat(materials.get("air").color()).isZero();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("grain = 0.1", "grian = 0.1", 6, "Did you mean \"grain\"?"),
        arguments("grain = 0.1", "grain = 7", 6, "Give 0 to 1"),
        arguments("grain = 0.1", "grain = nan", 6, "Give 0 to 1"),
        arguments("grain = 0.1", "grain = \"0.1\"", 6, "without quotes"),
        arguments("grain = 0.1", "grain = 0,1", 6, "not valid TOML"),
        arguments("grain = 0.1", "colour = \"#123\"", 6, "given twice"),
        arguments("\"powder\"", "\"powdr\"", 8, "Did you mean \"powder\"?"),
        arguments("\"powder\"", "powder", 8, "\"quotes\""),
        arguments("\"#F0F0E8\"", "\"white\"", 4, "like \"#E0C080\""),
        arguments("[1, 2, 3]", "[1, 2, 300]", 5, "red, green and blue"),
        arguments("2160", "-1", 9, "more than 0"),
        arguments("300", "0", 10, "lifetime of 0"),
        arguments("lifetime = 300", "", 11, "needs a lifetime"),
        arguments("\"ice\"", "\"watr\"", 13, "Did you mean \"water\"?"),
        arguments("\"ice\"", "3", 13, "a name in quotes"),
        arguments("\"water\", \"ice\"", "", 13, "empty list"),
        arguments("with = [\"water\", \"ice\"]", "", 12, "needs either with"),
        arguments("other_becomes = \"brine\"", "other_becomes = \"brime\"", 15, "\"brine\"?"),
        arguments("0.2\n", "20\n", 16, "Give 0 to 1"),
        arguments("name = \"brine\"", "", 17, "has no name"),
        arguments("name = \"brine\"", "name = \"\"", 18, "1 to 64"),
        arguments("name = \"brine\"", "name = \"Salt\"", 18, "already defined at line 2"),
        arguments("other_becomes = \"gas\",", "", 21, "changes nothing"),
        arguments("version = 1", "version = 2\nnovelty = 1", 1, "later Bustle"),
        arguments("version = 1", "[pepper]", 1, "[[material]]"),
        arguments("2160", "[".repeat(50_000), 9, "not valid TOML"));
  }

  @ParameterizedTest(name = "{3}")
  @MethodSource("faults")
  void aFaultIsRefusedWithItsLineAndCause(String right, String wrong, int line, String cause) {
    assertThatThrownBy(() -> parse(SALT.replace(right, wrong)))
        .isInstanceOf(SandFileException.class)
        .hasMessageStartingWith("mod.toml, line " + line + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void filesThatAreNoModsAreRefused() {
    assertThatThrownBy(() -> Mods.load(folder.resolve("gone.toml")))
        .hasMessageContaining("gone.toml: There is no such file");
    assertThatThrownBy(() -> Mods.load(Path.of("mod.txt"))).hasMessageContaining(".toml");
    assertThatThrownBy(() -> parse("# nothing")).hasMessageContaining("no materials");
    assertThat(Mods.isMod(Path.of("a.Toml"))).isTrue();
    assertThat(Mods.isMod(Path.of("a.scene"))).isFalse();
  }

  @Test
  void theMaterialThatPassesTheLimitIsBlamed() {
    int room = Materials.MAX_SIZE - Mods.defaultPack().size();
    String full =
        IntStream.range(0, room)
            .mapToObj(i -> "[[material]]\nname = \"m" + i + "\"\n")
            .collect(Collectors.joining());

    assertThat(parse(full).size()).isEqualTo(Materials.MAX_SIZE);
    assertThatThrownBy(() -> parse(full + "[[material]]\nname = \"more\""))
        .hasMessageContaining("line " + (2 * room + 2) + ": the limit is 255");
  }

  @net.jqwik.api.Property(tries = 150, seed = "4")
  void aSlipOfTheHandIsReadOrBlamedOnALine(
      @ForAll @IntRange(max = 10_000) int place, @ForAll @IntRange(min = 9, max = 126) int typed) {
    StringBuilder text = new StringBuilder(SALT);
    text.setCharAt(place % SALT.length(), (char) typed);
    try {
      assertThat(parse(text.toString()).size()).isGreaterThan(Mods.defaultPack().size());
    } catch (SandFileException refusal) {
      assertThat(refusal).hasMessageMatching("mod.toml, line \\d+: .+");
    }
  }
}
