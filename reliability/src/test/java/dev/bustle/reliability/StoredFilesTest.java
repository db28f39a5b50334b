package dev.bustle.reliability;

import static dev.bustle.reliability.Samples.HALL;
import static dev.bustle.reliability.Samples.MATERIALS;
import static dev.bustle.reliability.Samples.file;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.ai.FuzzyRules;
import dev.bustle.ai.MachineState;
import dev.bustle.ai.TreeState;
import dev.bustle.entities.*;
import dev.bustle.jobs.JobSystem;
import dev.bustle.mazes.Maze;
import dev.bustle.navigation.*;
import dev.bustle.polarity.Recording;
import dev.bustle.reliability.Samples.*;
import dev.bustle.sand.*;
import dev.bustle.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What release 1.0 stored opens, whole. If one of these fails, users' files fail too: mend the
 * reader, and leave the file.
 */
class StoredFilesTest {
  @AutoClose private final JobSystem jobs = JobSystem.create(1);
  @TempDir Path folder;

  @Test
  void everySampleHasAFormat() throws IOException {
    assertThat(Samples.copyTo(folder))
        .map(file -> file.getFileName().toString())
        .containsExactlyInAnyOrderElementsOf(Format.ALL.stream().map(Format::sample).toList());
  }

  @ParameterizedTest
  @CsvSource({"hall.wkt, 188", "hall.navmesh, 188", "rooms.map, 10", "corner.mesh, 12"})
  void aLevelHasItsFloor(String name, double area) {
    assertThat(NavMesh.load(file(name)).area()).isCloseTo(area, within(1e-4));
  }

  @Test
  void aBakedLevelHasItsSlopeAndFeatures() {
    NavMesh ramp = NavMesh.load(file("ramp.navmesh"));
    assertThat(ramp.nearest(new Vec3(4, 1, 2.5), 0).orElseThrow().y()).isCloseTo(0.5, within(0.15));
    assertThat(ramp.features().values())
        .containsExactly(
            new Obstacle(Footprint.box(new Vec3(1, 0, 1), new Vec3(2, 0, 2))),
            new CostArea(Footprint.box(new Vec3(4, 0.5, 1), new Vec3(5, 1, 2)), 3),
            Link.oneWay(new Vec3(5.5, 1.25, 0.5), new Vec3(0.5, 0, 0.5)));
    assertThat(ramp.contains(new Vec3(1.5, 0, 1.5))).isFalse();
  }

  @Test
  void aCrowdHasItsAgentsAndTheyCarryOutTheirOrders() {
    Crowd crowd = Crowd.create(jobs, HALL, CrowdSettings.defaults());
    crowd.restore(CrowdSnapshot.load(file("hall.crowd"), HALL));
    List<Agent> agents = crowd.agents();
    assertThat(crowd.time()).isEqualTo(5 / 32.0);
    assertThat(crowd.mesh().features()).hasSize(2);
    assertThat(agents).map(crowd::userId).containsExactly(100L, 101L, 102L, 103L, 104L);
    for (int i = 0; i < agents.size(); i++) {
      assertThat(crowd.settings(agents.get(i)).priority()).isEqualTo(i);
      assertThat(crowd.position(agents.get(i)).distanceTo(new Vec3(2, 0, 2 + i))).isLessThan(0.3);
    }
    assertThat(crowd.goal(agents.get(1))).contains(Goal.point(new Vec3(18, 0, 5)));

    for (int tick = 0; tick < 900; tick++) {
      crowd.step(1 / 30f);
    }
    assertThat(List.of(0, 1, 4)).allMatch(i -> crowd.status(agents.get(i)) == AgentStatus.ARRIVED);
    assertThat(crowd.position(agents.get(2)).x()).as("the follower").isGreaterThan(15);
    assertThat(crowd.position(agents.get(3)).x()).as("the driven").isGreaterThan(4);
  }

  @Test
  void aWorldHasItsEntitiesAndAttachments() {
    Game game = Game.create(jobs);
    World world = game.world();
    world.restore(Snapshot.load(file("game.world")));
    Entity walker = world.query().with(NavAgent.class).entities().get(0);
    Entity guard = world.query().with(MachineState.class).entities().get(0);
    Unit unit = world.get(guard, Unit.class);
    assertThat(List.of(world.size(), world.ticks(), world.time())).containsExactly(3, 3L, 0.375);
    assertThat(List.of(unit.points(), unit.weight(), unit.mood(), unit.rival(), unit.enabled()))
        .containsExactly(7, 81.5, Mood.ANGRY, walker, false);
    assertThat(world.get(guard, Team.class).flag()).isEqualTo(1L << 40);
    assertThat(world.buffer(guard, Item.class).get(0).kind()).isEqualTo((short) -3);
    assertThat(Samples.GUARD.active(world.buffer(guard, MachineState.class)))
        .containsExactly("rest");
    assertThat(Samples.SENTRY.running(world.buffer(world.children(walker).get(0), TreeState.class)))
        .singleElement()
        .asString()
        .endsWith("sleep 9 s");
    assertThat(game.crowd().walking()).isOne();
    assertThat(game.grid().count("salt")).isEqualTo(6);

    world.update(0.125f);
    assertThat(game.grid().ticks()).as("with the fixed step's remainder").isEqualTo(2);
  }

  @Test
  void aDamagedStateOfATreeIsNamed() {
    World world = Game.create(jobs).world();
    world.restore(Snapshot.load(file("game.world")));
    Entity lamp = world.query().with(TreeState.class).entities().get(0);
    DynamicBuffer<TreeState> state = world.buffer(lamp, TreeState.class);
    // The first holds the tree's fingerprint.
    for (int i = 1; i < state.size(); i++) {
      state.get(i).bits(-1);
    }
    assertThatThrownBy(() -> world.update(0)).hasMessageContaining("\"sentry\" is damaged");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pool.sand", "pool.png", "pool.scene"})
  void aSceneHasItsCells(String name) {
    SandGrid grid = SandScene.load(file(name), MATERIALS).start(jobs);
    assertThat(grid.counts())
        .containsAllEntriesOf(Map.of("air", 23, "salt", 1, "water", 16, "rock", 8));
    assertThat(List.of(grid.get(3, 0), grid.get(7, 5)))
        .map(Material::name)
        .containsExactly("salt", "rock");
    if (name.endsWith(".sand")) {
      assertThat(List.of(grid.settings().seed(), grid.ticks())).containsExactly(7L, 40L);
      assertThat(grid.property(3, 0, Property.EXTRA)).isEqualTo(42);
    }
  }

  @Test
  void modsHaveTheirMaterials() {
    Material brine = MATERIALS.get("brine");
    assertThat(List.of(brine.color(), brine.secondColor(), brine.movement(), brine.density()))
        .containsExactly(0x28A0C8, 0x33BBDD, Movement.LIQUID, 1200.0);
    assertThat(Mods.load(file("snow.lua")).get("slush").color()).isEqualTo(0x809005);
  }

  @Test
  void aBlockSaveHasItsProgram() {
    SandGrid grid =
        SandGrid.create(jobs, 3, 1, Mods.load(file("moss.json")), SandSettings.defaults());
    grid.set(1, 0, "moss");
    grid.step();
    assertThat(grid.count("moss")).isEqualTo(3);
  }

  @Test
  void aPatternHasItsPlaceAndGeneration() {
    CellPattern glider = CellPattern.load(file("glider.rle"));
    assertThat(List.of(glider.left(), glider.top(), glider.generation()))
        .containsExactly(2L, 2L, 8L);
    assertThat(glider.toRle()).contains("B3/S23", "bo$2bo$3o!");
  }

  @Test
  void aMazeHasItsWay() {
    Maze maze = Maze.load(file("maze.json"));
    assertThat(List.of(maze.nodesIn(0), maze.nodesIn(1))).containsExactly(54, 6);
    assertThat(maze.solution()).startsWith(7, 8, 40, 39, 1, 23).endsWith(55);
  }

  @Test
  void aRecordingHasItsGame() throws IOException {
    Recording flight = Recording.load(file("flight.rec"));
    assertThat(List.of(flight.level().id(), flight.seed(), flight.ticks()))
        .containsExactly("flock", 7L, 20);
  }

  @Test
  void aScenarioHasItsGroups() {
    Scenario hall = Scenario.load(file("hall.toml"));
    assertThat(List.of(hall.groups(), hall.agents(), hall.tickRate())).containsExactly(2, 8, 20.0);
  }

  @Test
  void rulesTreesControlsAndPluginsSayWhatTheySaid() throws IOException {
    // Only the first rule fires, and its conclusion is symmetric about 8.
    assertThat(FuzzyRules.load(file("temper.fcl")).evaluate(2, 10)).isCloseTo(8, within(1e-3));
    assertThat(used("sentry.xml")).isEqualTo(List.of(12f, 12f, 3.5f));
    assertThat(used("controls.json")).isEqualTo(List.of("F", "Pad A"));
    assertThat(used("frost.jar")).isEqualTo("frost 1.2.0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hall.navmesh  |                |
          hall.crowd    |                |
          game.world    |                |
          flight.rec    |                |
          pool.sand     |                |
          pool.png      | version 1      | version 2
          pool.scene    | # rock         | version = 2
          hall.toml     | version = 1    | version = 2
          salt.toml     | version = 1    | version = 2
          maze.json     | "version": 1   | "version": 2
          moss.json     | "version": 1   | "version": 2
          controls.json | "version" : 1  | "version" : 2
          frost.jar     | format = 1     | format = 2
          """)
  void aLaterVersionIsRefusedAsSuch(String name, String old, String later) throws IOException {
    Samples.copyTo(folder);
    byte[] bytes = Files.readAllBytes(file(name));
    Path file =
        Files.write(
            folder.resolve(name),
            old == null
                ? Wrapping.withNextVersion(bytes)
                : Wrapping.changeContent(
                    bytes,
                    text -> new String(text, ISO_8859_1).replace(old, later).getBytes(ISO_8859_1)));
    assertThatThrownBy(() -> Format.of(name).use().of(file))
        .isInstanceOf(Format.of(name).refusal())
        .hasMessageContaining(name)
        .hasMessageFindingMatch("(later|newer|Update) (release of )?Bustle");
  }

  private static Object used(String name) throws IOException {
    return Format.of(name).use().of(file(name));
  }
}
