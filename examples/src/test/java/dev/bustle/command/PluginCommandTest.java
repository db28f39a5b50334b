package dev.bustle.command;

import static dev.bustle.command.Outcome.bustle;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bustle.backend.Backend;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Transform;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.plugins.PluginSettings;
import dev.bustle.plugins.Plugins;
import dev.bustle.sand.Mods;
import dev.bustle.testing.Places;
import dev.bustle.testing.Programs;
import dev.bustle.turret.TurretGame;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guide's steps, and the samples that they build. */
class PluginCommandTest {
  @TempDir static Path folder;
  private static Path project;
  private static Path wind;
  private static Path frost;

  @BeforeAll
  static void build() throws Exception {
    project = folder.resolve("my wind");
    assertThat(bustle("plugin", "new", project).out()).contains("cmake -S '" + project + "' -B");
    Programs.run(
        "cmake",
        "-S",
        project,
        "-B",
        project.resolve("build"),
        "-DBUSTLE_ISAS=" + Backend.auto().isa());
    Programs.run("cmake", "--build", project.resolve("build"));
    wind = Files.copy(project.resolve("build/libwind.so"), folder.resolve("libwind.so"));
    frost = frost("frost.jar", "frost");
  }

  @Test
  void theWindChangesTheGameAlikeOnAnyThreads() throws IOException {
    String calm = turret("--threads=1");
    String windy = turret("--threads=1", "--plugin=" + wind);
    assertThat(windy)
        .isNotEqualTo(calm)
        .isEqualTo(turret("--threads=3", "--backend=java", "--plugin=" + wind));
  }

  @Test
  void theWindTurnsWhenItIsEditedAndBuiltAgain() throws Exception {
    try (JobSystem jobs = JobSystem.create(1);
        World world = World.create(jobs);
        Plugins plugins = Plugins.create(PluginSettings.defaults().withWorld(world))) {
      Entity enemy = world.create(TurretGame.Enemy.class, Transform.class);
      Entity bystander = world.create(Transform.class);
      plugins.load(project.resolve("build"));
      world.update(5);
      assertThat(world.get(enemy, Transform.class).x()).isEqualTo(0.5f * 0.6f * 5);
      Path source = project.resolve("src/wind.cpp");
      Files.writeString(source, Files.readString(source).replace("0.6}", "-2}"));
      Programs.run("cmake", "--build", project.resolve("build"));
      assertThat(plugins.reloadChanged()).isTrue();
      world.update(1);
      assertThat(world.get(enemy, Transform.class).x()).isEqualTo(0.5f);
      assertThat(world.get(bystander, Transform.class).x()).isZero();
    }
  }

  @Test
  void frostHoldsEnemiesBack() throws IOException {
    assertThat(turret("--plugin=" + frost)).isNotEqualTo(turret("--seed=0"));
    try (JobSystem jobs = JobSystem.create(1);
        World world = World.create(jobs);
        Plugins plugins = Plugins.create(PluginSettings.defaults().withWorld(world))) {
      TurretGame game = new TurretGame(world, 1000, 0);
      plugins.load(frost);
      IntStream.range(0, 660).forEach(tick -> world.update(TurretGame.DT));
      assertThat(game.turretHealth()).isEqualTo(TurretGame.TURRET_HEALTH);
      world
          .query()
          .with(TurretGame.Enemy.class)
          .read(Transform.class)
          .forEach(at -> assertThat(Math.hypot(at.x(), at.z())).isGreaterThan(2.01));
      assertThat(world.query().with(world.component("Chill").type()).count()).isPositive();
    }
  }

  @Test
  void frostFreezesWaterInSand() throws IOException {
    Path scene =
        Files.writeString(folder.resolve("pond.scene"), "f frost\nw water\n---\nfff\nwww\n");
    JsonNode counts =
        bustle("sand", scene, "--plugin", frost, "--ticks=200", "--headless", "--json")
            .json()
            .get("counts");
    assertThat(counts.get("ice").asInt()).isEqualTo(3);
  }

  @Test
  void aRunTakesTheNewVersionBetweenTicks() throws Exception {
    Path live = Files.copy(frost, folder.resolve("live.jar"));
    SimulationOptions options = new SimulationOptions();
    java.io.StringWriter err = new java.io.StringWriter();
    options.spec = Bustle.commandLine().setErr(new PrintWriter(err)).getCommandSpec();
    options.plugins.add(live);
    try (JobSystem jobs = JobSystem.create(1);
        PluginRun run = PluginRun.ofSand(options, Mods.defaultPack())) {
      var scene = dev.bustle.sand.SandScene.blank(run.materials(), 8, 8);
      var grid = scene.start(jobs, scene.settings());
      run.feed(() -> grid);
      grid.fill("frost");
      var early = grid.snapshot();
      frost("live.jar", "rime");
      Thread.sleep(250);
      run.before(Runnable::run).accept(grid::step);
      assertThat(grid.counts()).containsEntry("frost", 64).containsEntry("rime", 0);
      grid.restore(early);
      run.before(Runnable::run).accept(grid::step);
      assertThat(grid.counts()).containsKey("rime");
      assertThat(err.toString()).contains("Reloaded plugin frost 1.0.0.");
    }
  }

  @Test
  void whatDoesNotFitIsRefused() {
    bustle("plugin", "new", project).assertRefused("has files in it");
    bustle("plugin", "new", wind).assertRefused("is a file");
    bustle("plugin", "new", wind.resolve("below")).assertRefused("cannot be written");
    bustle("turret", "--headless", "--plugin", folder.resolve("absent.so"))
        .assertRefused("no such file");
    bustle("turret", "--headless", "--plugin", project.resolve("CMakeLists.txt"))
        .assertRefused("not a plugin");
    bustle("turret", "--headless", "--plugin", wind, "--plugin", project.resolve("build"))
        .assertRefused("is taken");
    bustle("sand", "--headless", "--plugin", wind).assertRefused("adds no materials");
    bustle("flock", "--headless", "--plugin", wind).assertRefused("no entities or materials");
  }

  private static String turret(String... flags) throws IOException {
    Object[] all =
        Stream.concat(
                Stream.of("turret", "--enemies=200", "--ticks=300", "--headless", "--json"),
                Stream.of(flags))
            .toArray();
    return bustle(all).json().get("hash").asText();
  }

  private static Path frost(String jar, String material) throws IOException {
    Path sample = Places.projectFile("examples/plugins/frost");
    Path classes = Files.createDirectory(folder.resolve(material));
    Path source =
        Files.writeString(
            classes.resolve("Frost.java"),
            Files.readString(sample.resolve("src/Frost.java"))
                .replace("\"frost\"", '"' + material + '"'));
    tool(
        "javac",
        "-proc:none",
        "-cp",
        bustle("plugin", "classpath").out().strip(),
        "-d",
        classes,
        source);
    tool(
        "jar",
        "cf",
        folder.resolve(jar),
        "-C",
        classes,
        ".",
        "-C",
        sample.resolve("resources"),
        ".");
    return folder.resolve(jar);
  }

  private static void tool(String name, Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    assertThat(
            java.util.spi.ToolProvider.findFirst(name)
                .orElseThrow()
                .run(System.out, System.err, words))
        .isZero();
  }
}
