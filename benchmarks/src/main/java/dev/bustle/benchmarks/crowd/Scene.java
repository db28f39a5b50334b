package dev.bustle.benchmarks.crowd;

import dev.bustle.backend.Backend;
import dev.bustle.navigation.NavMesh;
import dev.bustle.scenarios.Scenario;
import dev.bustle.scenarios.Town;
import java.nio.file.Files;
import java.nio.file.Path;

/** The crowds that are timed. All but the jam are what {@code bustle crowd LEVEL} runs. */
public enum Scene {
  MAIN(100_000),
  SMALL(10_000),
  TOWN(100_000),
  /** A town of ten times the area. */
  CITY(1_000_000),
  /** A packed room that empties through one door. */
  JAM(20_000);

  static final float DT = 1 / 30f;

  private static final double TOWN_SIZE = 512;
  private static final String PACKED_ROOM =
      """
      walkable = "POLYGON ((0 0, 84 0, 84 40, 110 40, 110 44, 84 44, 84 84, 0 84, 0 0))"
      [[group]]
      count = %d
      start = [0, 0, 84, 84]
      goal = [105, 40, 110, 44]
      """;

  final int agents;

  Scene(int agents) {
    this.agents = agents;
  }

  /** Returns the name of the level of {@link #MAIN} and {@link #SMALL}. */
  static String mainLevel() {
    return Files.exists(aftershock()) ? "Aftershock" : "a generated town";
  }

  /** Takes {@code java}, {@code native} or an instruction set. */
  static Backend backend(String name) {
    return switch (name) {
      case "java" -> Backend.java();
      case "native" -> Backend.nativeCore();
      default -> Backend.nativeCore(name);
    };
  }

  Scenario scenario() {
    return switch (this) {
      case MAIN, SMALL ->
          Scenario.onLevel(
              Files.exists(aftershock()) ? NavMesh.load(aftershock()) : Town.generate(TOWN_SIZE, 0),
              agents);
      case TOWN -> Scenario.onLevel(Town.generate(TOWN_SIZE, 0), agents);
      case CITY -> Scenario.onLevel(Town.generate(TOWN_SIZE * Math.sqrt(10), 0), agents);
      case JAM -> Scenario.parse(PACKED_ROOM.formatted(agents));
    };
  }

  private static Path aftershock() {
    return Path.of(System.getProperty("bustle.testData", ""), "movingai", "Aftershock.map");
  }
}
