package dev.bustle.navigation.level;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LevelFilesTest {
  // Each is the same L of three cells.
  private static final String WKT = "POLYGON ((0 0, 2 0,\n2 1, 1 1,\n1 2, 0 2, 0 0))\n";
  private static final String MAP = "type octile\nheight 2\nwidth 2\nmap\n.G\nST\n";
  private static final String OLD_MESH =
      "\n7 2\n0 0 1 0\n2 0 1 0\n2 1 1 0\n1 1 2 0 1\n0 1 2 0 1\n1 2 1 1\n0 2 1 1\n";
  private static final String MESH_1 =
      "mesh\n1" + OLD_MESH + "5 0 1 2 3 4 -1 -1 -1 1 -1\n4 4 3 5 6 0 -1 -1 -1\n";
  private static final String MESH_2 =
      "mesh\n2" + OLD_MESH + "5 0 1 2 3 4 -1 -1 -1 -1 1\n4 4 3 5 6 -1 0 -1 -1\n";
  private static final String MESH_3 =
      """
      mesh
      3
      8 3
      0 0
      2 0
      2 1
      1 1
      0 1
      1 2
      0 2
      2 2
      1 5 1 2 3 4 5 0 0 0 -3 2
      1 4 5 4 6 7 0 1 -3 0
      0 4 4 3 8 6 -2 -1 0 0
      """;
  private static final String SCEN = "version 1\n0\tmy map.map\t2\t2\t1\t0\t0.25\t1.5\t2\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  static Stream<Arguments> samples() {
    return Stream.of(
        arguments("l.wkt", WKT),
        arguments(
            "l.wkt", "SRID=25832;MULTIPOLYGON Z(((0 0 0,2 0 0,2 1 0,1 1 0,1 2 0,0 2 0,0 0 0)))"),
        arguments("l.wkt", "POLYGON((0 0,2 0,2 1,0 1,0 0))\nPOLYGON((0 0,1 0,1 2,0 2,0 0))"),
        arguments("l.wkt", "WKT\n\"GEOMETRYCOLLECTION (" + WKT + ")\""),
        arguments("L.MAP", MAP),
        arguments("l.mesh", MESH_1),
        arguments("l.mesh", MESH_2),
        arguments("l.mesh", MESH_3));
  }

  private static Stream<String> asPeopleSaveIt(String text) {
    return Stream.of(
        text,
        "\uFEFF" + text.replace("\n", "\r\n"),
        text.replace("\n", "\r"),
        text.replace("\n", " \n\n  "),
        text.toUpperCase(Locale.ROOT),
        text.toLowerCase(Locale.ROOT).strip(),
        "The mesh and map of floor 2 (draft)\n\n" + text + "\n# the end\n");
  }

  private static double totalLength(float[] walls) {
    double sum = 0;
    for (int i = 0; i < walls.length; i += 6) {
      sum += Math.hypot(walls[i + 3] - walls[i], walls[i + 5] - walls[i + 2]);
    }
    return sum;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyFormatGivesTheSameFloor(String name, String text) throws IOException {
    for (String variant : asPeopleSaveIt(text).toList()) {
      NavMesh level = NavMesh.load(write(name, variant));
      assertThat(level.area()).isEqualTo(3);
      assertThat(List.of(level.min(), level.max()))
          .containsExactly(new Vec3(0, 0, 0), new Vec3(2, 0, 2));
      assertThat(totalLength(level.copyWalls())).isEqualTo(8);
      assertThat(level.copyTriangles()).hasSize(9 * level.triangleCount());
      assertThat(level.zPointsDown()).isEqualTo(name.endsWith("MAP"));
      assertThat(level.contains(new Vec3(1.5, 0, 1.5))).isFalse();
      assertThat(level.findPath(new Vec3(2, 0, 1), new Vec3(1, 0, 2), 0).length()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void damageGivesALevelOrAMessage(String name, String text) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 200; i++) {
      StringBuilder damaged = new StringBuilder(text);
      int at = random.nextInt(text.length());
      String typed = String.valueOf("0123459-.e(), \n".charAt(random.nextInt(15)));
      damaged.replace(at, i % 4 == 0 ? text.length() : at + random.nextInt(2), typed);
      try {
        assertThat(NavMesh.load(write(name, damaged.toString())).area()).isPositive();
      } catch (LevelException e) {
        assertThat(e.file()).contains(folder.resolve(name).toString());
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(50);
  }

  @Test
  void aMeshKeepsAWallOfNoThickness() throws IOException {
    NavMesh level = NavMesh.load(write("l.mesh", MESH_3.replace("-3 2\n", "-3 -2\n")));
    assertThat(level.findPath(new Vec3(0.5, 0, 0.5), new Vec3(0.5, 0, 1.5), 0).isComplete())
        .isFalse();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("a.wkt", "", 1, "no polygon"),
        arguments("a.wkt", WKT.substring(0, 26), 2, "cut off"),
        arguments(
            "a.wkt", "\nPOLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))", 2, "crosses itself at (1.0 1.0)"),
        arguments("a.wkt", WKT.replace("2 1", "NaN 1"), 1, "NaN"),
        arguments("a.wkt", WKT.replace("0 0", "NaN 0"), 1, "NaN"),
        arguments("a.wkt", WKT.replace("2 1", "1e999 1"), 1, "not finite"),
        arguments("a.wkt", WKT.replace("1 2", "1 two"), 3, "two"),
        arguments("a.wkt", WKT.replace(", 0 0)", ")"), 1, "not closed"),
        arguments("a.wkt", WKT.replace("2 0,", "2 0 7,"), 1, "third coordinate"),
        arguments("a.wkt", WKT + ", (5 5, 6 5, 6 6, 5 5))", 4, "check the brackets"),
        arguments("a.wkt", WKT.replace("))", "), (5 5, 6 5, 6 6, 5 5))"), 1, "outside the floor"),
        arguments("a.wkt", "LINESTRING (0 0, 1 1)", 1, "LineString has no area"),
        arguments("a.wkt", "GEOMETRYCOLLECTION (".repeat(99_999), 1, "nest over 32"),
        arguments("a.wkt", WKT.replace("2", "2e5"), 0, "32,000 m"),
        arguments("a.map", "..\n..\n", 2, "header is missing"),
        arguments("a.map", MAP.replace("ST\n", ""), 5, "cut off"),
        arguments("a.map", MAP.replace("ST\n", "S"), 6, "cut off"),
        arguments("a.map", MAP.replace(".G", "..."), 5, "3 cells"),
        arguments("a.map", MAP + "..\n", 7, "more rows"),
        arguments("a.map", MAP.replace("ST", "Sx"), 6, "Column 2 holds \"x\""),
        arguments("a.map", MAP.replace("ST", "#."), 6, "Column 1 holds \"#\""),
        arguments("a.map", MAP.replace("2", "30000"), 4, "at most 134,217,728"),
        arguments("a.map", MAP.replaceAll("[.GS]", "@"), 0, "no walkable floor"),
        arguments("a.mesh", "OFF\n", 1, "header is missing"),
        arguments("a.mesh", MESH_3.replace("mesh\n3", "mesh\n4"), 2, "1 to 3"),
        arguments("a.mesh", MESH_3.replace("8 3", "8 2000000000"), 3, "0 to 4000000"),
        arguments("a.mesh", MESH_3.substring(0, 60), 12, "cut off"),
        arguments("a.mesh", MESH_3.replace("\n2 1\n", "\n2 nan\n"), 6, "\"nan\""),
        arguments("a.mesh", MESH_3.replace("5 4 6 7", "5 4 6 9"), 13, "1 to 8"),
        arguments("a.mesh", MESH_3.replace("5 4 6 7", "5 6 4 7"), 13, "crosses itself"),
        arguments("a.mesh", MESH_3.replace("5 4 6 7", "1 2 8 7"), 0, "overlaps itself"),
        arguments("a.mesh", MESH_3 + "1 3 1 2 3 0 0 0", 15, "goes on after"),
        arguments("a.obj", "v 0 0 0", 0, "Add the dependency dev.bustle:bustle-baking"),
        arguments("a.navmesh", WKT, 0, "not a saved level"),
        arguments("a.txt", WKT, 0, ".wkt, .map, .mesh, .obj or .navmesh"));
  }

  @ParameterizedTest(name = "{0}: {3}")
  @MethodSource("faults")
  void aFaultNamesItsFileLineAndCause(String name, String text, int line, String cause)
      throws IOException {
    Path file = write(name, text);
    assertThatThrownBy(() -> NavMesh.load(file))
        .isInstanceOf(LevelException.class)
        .hasMessageStartingWith(file + (line > 0 ? ", line " + line : "") + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void aFileThatCannotBeReadSaysWhy() throws IOException {
    Path file = folder.resolve("a.wkt");
    assertThatThrownBy(() -> NavMesh.load(file)).hasMessageContaining("no such file");
    Files.writeString(file, WKT, UTF_16);
    assertThatThrownBy(() -> NavMesh.load(file)).hasMessageContaining("Save it as UTF-8");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(257 << 20);
    }
    assertThatThrownBy(() -> NavMesh.load(file)).hasMessageContaining("256 MB");
  }

  @Test
  void queriesNameCellsOnlyOnAGrid() throws IOException {
    NavMesh grid = NavMesh.load(write("l.map", MAP));
    Vec3 goal = new Vec3(0.25, 0, 1.5);
    Stream<String> separators = Stream.of(" ", ",", ", ", ";").map(s -> SCEN.replace("\t", s));
    for (String variant : Stream.concat(asPeopleSaveIt(SCEN), separators).toList()) {
      assertThat(PathQuery.load(write("q.scen", variant), grid, 0.1))
          .containsExactly(new PathQuery(new Vec3(1.5, 0, 0.5), goal, 0.1));
    }
    assertThat(PathQuery.load(write("q.scen", SCEN), NavMesh.fromWkt(WKT), 0))
        .containsExactly(new PathQuery(new Vec3(1, 0, 0), goal, 0));
  }

  @Test
  void aFaultyQueryNamesItsLine() {
    assertThatThrownBy(() -> ScenFormat.read(SCEN + "0\tm\t2\t2\t1", false))
        .hasMessageContainingAll("Line 3", "cut off");
    assertThatThrownBy(() -> ScenFormat.read(SCEN.replace("0.25", "0,25"), false))
        .hasMessageContainingAll("Line 2", "\"0,25\"");
    assertThatThrownBy(() -> ScenFormat.read(SCEN.replace("1.5", "NaN"), false))
        .hasMessageContainingAll("Line 2", "NaN");
    assertThatThrownBy(() -> ScenFormat.read(WKT, false)).isInstanceOf(LevelException.class);
  }
}
