package dev.bustle.viewer.sand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Material;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.gl.Colours;
import dev.bustle.viewer.input.Event;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxTest {
  static final String SLIME =
      """
      [[material]]
      name = "slime"
      color = "#20FF20"
      grain = 0
      """;

  @TempDir Path folder;

  private final JobSystem jobs = JobSystem.create(1);
  private final SandGrid grid =
      SandGrid.create(jobs, 240, 160, Mods.defaultPack(), SandSettings.defaults());
  private SandSession session;
  private Offscreen<Sandbox> window;

  /** With the panels hidden, a cell is two points wide. */
  @BeforeEach
  void open() {
    session = new SandSession(jobs, grid, List.of(), grid.materials());
    window = new Offscreen<>(jobs, 480, 320, opened -> new Sandbox(opened, session));
    window.tap("F2").tap("F3").tap("Space");
  }

  @AfterEach
  void close() {
    if (window != null) {
      window.close();
    }
    jobs.close();
  }

  private Path drop(String name, String text) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    window.post(new Event.Drop(file));
    return file;
  }

  private void edit(Path file, String text) throws IOException {
    FileTime before = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(
        Files.writeString(file, text), FileTime.from(before.toInstant().plusSeconds(5)));
    window.frames(2, 0.25f);
  }

  @Test
  void strokesAreErasedUndoneAndRedone() {
    window.drag("MouseLeft", 101, 101, 301, 101);
    int painted = grid.count("sand");
    assertThat(Stream.of(46, 47, 153, 154).map(x -> grid.get(x, 50).name()))
        .containsExactly("air", "sand", "sand", "air");
    window.drag("MouseRight", 201, 20, 201, 200);
    assertThat(grid.count("sand")).isEqualTo(painted - 7 * 7);
    window.tap("Ctrl+Z");
    assertThat(grid.count("sand")).isEqualTo(painted);
    window.tap("Ctrl+Z");
    assertThat(grid.count("sand")).isZero();
    window.tap("Ctrl+Y");
    assertThat(grid.count("sand")).isEqualTo(painted);
  }

  @Test
  void zoomingKeepsTheCellUnderThePointer() {
    window.tap("[").tap("[").tap("[").move(341, 121).post(new Event.Wheel(6)).tap("MouseLeft");
    assertThat(grid.get(170, 60).name()).isEqualTo("sand");
    assertThat(window.move(0, 0).count(Pixels.near(grid.materials().get("sand").color(), 70)))
        .isGreaterThan(40);
  }

  @Test
  void onlyChangesAreUploadedAndThePictureMissesNone() {
    assertThat(window.frames(1, 0).scene().uploadedCells()).isZero();
    grid.paintCircle(80, 16, 4, "sand");
    assertThat(window.frames(1, 0).scene().uploadedCells()).isBetween(49L, 4 * 32 * 32L);
    window.tap("Space").frames(12, 0.05f).tap("Space");
    BufferedImage patched = window.picture();
    SandGrid copy = SandGrid.create(jobs, 240, 160, Mods.defaultPack(), SandSettings.defaults());
    copy.restore(grid.snapshot());
    session.use(copy);
    assertThat(window.frames(1, 0).scene().uploadedCells()).isEqualTo(240 * 160);
    assertThat(Pixels.differing(patched, window.picture())).isZero();
  }

  @Test
  void lavaLightsTheAirAndRockDoesNot() {
    grid.fill(20, 60, 30, 30, "lava");
    grid.fill(180, 60, 30, 30, "rock");
    BufferedImage picture = window.frames(1, 0).picture();
    assertThat(picture.getRGB(390, 110) & 0xffffff).isEqualTo(Material.AIR.color());
    assertThat(new Color(picture.getRGB(70, 110)).getRed()).isGreaterThan(40);
  }

  @Test
  void theLayerOutlinesAwakeChunksUntilTheySleep() {
    IntPredicate outline = pixel -> (pixel >> 8 & 255) > 40 + (pixel >> 16);
    grid.set(100, 100, "sand");
    assertThat(window.tap("1").count(outline)).isGreaterThan(200);
    while (!grid.isAsleep()) {
      grid.step();
    }
    assertThat(window.frames(1, 0).count(outline)).isZero();
  }

  @Test
  void aDroppedModIsSelectedFollowsItsFileAndOutlastsUndo() throws IOException {
    window.move(300, 100).tap("MouseLeft");
    Path mod = drop("slime.toml", SLIME);
    window.move(101, 101).tap("MouseLeft");
    assertThat(grid.get(50, 50).name()).isEqualTo("slime");
    assertThat(window.count(Pixels.near(0x20ff20, 0))).isPositive();

    edit(mod, SLIME.replace("20FF20", "FF20FF"));
    assertThat(window.count(Pixels.near(0xff20ff, 0))).isPositive();
    window.tap("Ctrl+Z").tap("Ctrl+Z");
    assertThat(grid.count("sand") + grid.count("slime")).isZero();
    assertThat(grid.materials().get("slime").color()).isEqualTo(0xff20ff);
  }

  @Test
  void anOverrideThatIsTakenOutOfAModEnds() throws IOException {
    Path mod = drop("green.toml", SLIME.replace("slime", "sand"));
    assertThat(grid.materials().get("sand").color()).isEqualTo(0x20ff20);
    edit(mod, SLIME);
    assertThat(grid.materials().get("sand")).isSameAs(Mods.defaultPack().get("sand"));
  }

  @Test
  void aFaultyModShowsItsLineWhileTheWorldRunsAndLoadsOnceMended() throws IOException {
    window.tap("Space");
    Path mod = drop("slime.toml", SLIME.replace("grain", "grian"));
    long ticks = grid.ticks();
    assertThat(window.frames(2, 0.1f).count(Pixels.near(Colours.FAULT, 30))).isPositive();
    assertThat(window.window().notices().fault()).contains("slime.toml, line 4", "grain");
    assertThat(grid.ticks()).isGreaterThan(ticks);
    edit(mod, SLIME);
    assertThat(window.window().notices().fault()).isEmpty();
    assertThat(grid.materials().find("slime")).isPresent();
  }

  @Test
  void theNameInThePanelIsSavedToAndAStrangersFileIsNotReplacedUnasked() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.scene"), "precious");
    grid.fill(0, 150, 10, 10, "rock");
    window.close();
    window = new Offscreen<>(jobs, 480, 720, opened -> new Sandbox(opened, session));
    window.tap("F3").click("File").tap("Home");
    IntStream.range(0, "world.sand".length()).forEach(letter -> window.tap("Delete"));
    window.post(file.toString().codePoints().mapToObj(Event.Typed::new).toArray(Event[]::new));
    window.click("Save");
    assertThat(file).hasContent("precious");
    window.click("Save").click("Clear").click("Load");
    assertThat(session.grid()).isNotSameAs(grid);
    assertThat(List.of(grid.count("rock"), session.grid().count("rock"))).containsExactly(0, 100);
  }

  @Test
  void aStoppedLuaModIsShownUntilItIsMended() throws IOException {
    String text = "addParticle('Snow', {r=250, g=250, b=250}, function(api)\n%sswap(0, -1) end)";
    Path mod = drop("snow.lua", text.formatted(""));
    grid.set(100, 10, "snow");
    window.tap("Space");
    assertThat(window.frames(3, 0.1f).count(Pixels.near(Colours.FAULT, 30))).isPositive();
    assertThat(window.window().notices().fault()).contains("snow.lua, line 2", "api:swap");
    edit(mod, text.formatted("api:"));
    window.frames(2, 0.1f);
    assertThat(window.window().notices().fault()).isEmpty();
    assertThat(grid.get(100, 10).name()).isEqualTo("air");
  }

  @Test
  void aDroppedSceneReplacesTheGridUntilThatIsUndone() throws IOException {
    drop("junk.png", "not a picture");
    assertThat(window.window().notices().fault()).contains("junk.png");
    assertThat(session.grid()).isSameAs(grid);
    drop("cup.scene", "w water\n# rock\n---\n#ww#\n####\n");
    assertThat(session.grid().counts()).containsEntry("water", 2).containsEntry("rock", 6);
    assertThat(window.count(Pixels.near(grid.materials().get("water").color(), 40)))
        .isGreaterThan(20_000);
    window.tap("Ctrl+Z");
    assertThat(session.grid()).isSameAs(grid);
  }
}
