package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.support.StoredFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandSceneTest {
  private static final Materials PACK = Mods.defaultPack();
  private static final Material SALT = Material.named("Rock salt").withMovement(Movement.POWDER);
  private static final Material TAR = Material.named("tar").withColor(0x201000);
  private static final String BOWL = "s sand\nw water\n# rock\n---\n.s.\n#w#\n";
  private static final List<String> BOWL_CELLS =
      List.of("air", "sand", "air", "rock", "water", "rock");

  private final JobSystem jobs = JobSystem.create(2);

  @TempDir Path folder;

  @AfterEach
  void close() {
    jobs.close();
  }

  private static List<String> names(SandGrid grid) {
    return IntStream.range(0, grid.width() * grid.height())
        .mapToObj(at -> grid.get(at % grid.width(), at / grid.width()).name())
        .toList();
  }

  private List<String> names(Path file, Materials materials) {
    return names(SandScene.load(file, materials).start(jobs));
  }

  private Path save(SandGrid grid, String name) throws IOException {
    SandScene.of(grid).save(folder.resolve(name));
    return folder.resolve(name);
  }

  private static SandGrid run(SandGrid grid, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      grid.step();
    }
    return grid;
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sand", "a.png", "A.SCENE"})
  void aGridOfEveryMaterialComesBackTheSame(String name) throws IOException {
    // They are all one grey, and their names have what a legend might trip on.
    Materials full =
        PACK.with(
            IntStream.range(PACK.size(), Materials.MAX_SIZE)
                .mapToObj(i -> Material.named("=:#-é火".charAt(i % 6) + " kind " + i))
                .toList());
    SandGrid grid = SandScene.blank(full, 17, 15).start(jobs);
    for (int at = 0; at < full.size(); at++) {
      grid.set(at % 17, at / 17, full.list().get(at).name());
    }

    assertThat(names(save(grid, name), full)).isEqualTo(names(grid)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sand", "a.png"})
  void cellsOfAMissingModAreKeptAndNamed(String name) throws IOException {
    SandGrid both =
        SandScene.parse("r rock salt\nt tar\n---\nr.\n.t", PACK.with(SALT, TAR)).start(jobs);

    SandScene without = SandScene.load(save(both, name), PACK.with(TAR));
    Path again = save(run(without.start(jobs), 5), "again-" + name);

    assertThat(without.unknownMaterials()).containsExactly("Rock salt");
    assertThat(without.warning().orElseThrow()).contains("Rock salt").doesNotContain("tar");
    SandScene back = SandScene.load(again, PACK.with(TAR, SALT));
    assertThat(back.warning()).isEmpty();
    assertThat(names(back.start(jobs))).containsExactly("Rock salt", "air", "air", "tar");
    assertThat(names(run(back.start(jobs), 1))).containsExactly("air", "air", "Rock salt", "tar");
  }

  @Test
  void aSaveGoesOnBitForBitOnAnotherBackend() throws IOException {
    Materials materials = PACK.with(SALT.withSecondColor(0xFFFFFF));
    SandScene scene = SandScene.volcano(materials, 160, 90);
    SandGrid grid = scene.start(jobs, scene.settings().withSeed(9));
    grid.paintCircle(80, 5, 4, "rock salt");
    SandScene saved = SandScene.load(save(run(grid, 37), "a.sand"), materials);

    SandGrid resumed = saved.start(jobs, saved.settings().withBackend(Backend.java()));

    assertThat(run(resumed, 60).hash()).isEqualTo(run(grid, 60).hash());
  }

  @Test
  void theOrderOfModsDoesNotShowInASave() throws IOException {
    String text = "r rock salt\nt tar\n---\nrt";
    Path one = save(SandScene.parse(text, PACK.with(SALT, TAR)).start(jobs), "one.sand");
    Path other = save(SandScene.parse(text, PACK.with(TAR, SALT)).start(jobs), "other.sand");

    assertThat(one).hasSameBinaryContentAs(other);
  }

  @Test
  void aSaveOfVersionOneStillOpens() throws IOException {
    byte[] stored =
        Base64.getDecoder()
            .decode(
                "QlVTVFNBTkQAAAABeAFjYGBgZmBgYAJiEGCHUAwaDCwMzImZRQwCIjIMLEX5ydkMSTFpDCzFiXkpDI/2lTCwlieWpBYxaNffBuplZGZkZGB1jQgJcmQwB5kAANLVDcJJHg7y");

    SandGrid grid =
        SandScene.load(Files.write(folder.resolve("old.sand"), stored), PACK).start(jobs);

    assertThat(names(grid)).isEqualTo(BOWL_CELLS);
    assertThat(grid.settings().seed()).isEqualTo(7);
    assertThat(grid.ticks()).isEqualTo(40);
    assertThat(grid.property(1, 0, Property.EXTRA)).isEqualTo(55);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.sand", "a.png"})
  void aFileCutShortIsRefused(String name) throws IOException {
    Path file = save(SandScene.parse(BOWL, PACK).start(jobs), name);
    byte[] whole = Files.readAllBytes(file);
    // A PNG has all its pixels before its last 30 bytes.
    for (int length = 0; length < whole.length - 30; length += 3) {
      Files.write(file, Arrays.copyOf(whole, length));

      assertThatThrownBy(() -> SandScene.load(file, PACK))
          .isInstanceOf(SandFileException.class)
          .hasMessageStartingWith(file + ": It is ");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, 1, 0, sand, later Bustle", "1, 0, 0, sand, out of range", "1, 70000, 0, sand, out of range",
    "1, 16384, 0, sand, cut short", "1, 1, 1, sand, out of range", "1, 1, 0, '', impossible"
  })
  void aForgedSaveIsRefused(int version, int side, int cell, String name, String cause)
      throws IOException {
    byte[] forged =
        new StoredFormat("BUSTSAND", version, "a save")
            .pack(
                out -> {
                  out.writeInt(side);
                  out.writeInt(side);
                  out.write(new byte[17]);
                  out.writeByte(1);
                  out.writeUTF(name);
                  out.writeInt(0);
                  out.write(new byte[] {(byte) cell, 0});
                });
    Path file = Files.write(folder.resolve("forged.sand"), forged);

    assertThatThrownBy(() -> SandScene.load(file, PACK)).hasMessageContaining(cause);
  }

  @Test
  void aPixelTakesTheNearestMaterial() throws IOException {
    BufferedImage image = new BufferedImage(7, 1, BufferedImage.TYPE_INT_ARGB);
    int[] painted = {
      0xFF000000, 0x00FFFFFF, 0xFF0070FF, 0xFFF0C870, 0xFFFF3000, 0xFF00A020, 0xFF8B4513
    };
    image.setRGB(0, 0, 7, 1, painted, 0, 7);
    BufferedImage grey = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setPixels(0, 0, 2, 1, new int[] {0x14, 0x60});
    ImageIO.write(image, "png", folder.resolve("colour.png").toFile());
    ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());

    assertThat(names(folder.resolve("colour.png"), PACK))
        .containsExactly("air", "air", "water", "sand", "lava", "plant", "wood");
    assertThat(names(folder.resolve("grey.png"), PACK)).containsExactly("air", "rock");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        BOWL,
        "\uFEFFs SAND\r\nw Water\r\n# rock\r\n---\r\n.s.\r\n#w#",
        "A small bowl\n# drawn in May\nversion = 1\n\ns = sand\nw:\twater\n# rock\n_ Empty\n-\n\n  _s. \n\n  #w#\n\n"
      })
  void textAsPeopleTypeItGivesTheSameCells(String text) {
    assertThat(names(SandScene.parse(text, PACK).start(jobs))).isEqualTo(BOWL_CELLS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s sand  | s snad      | line 1: There is no material "snad". Did you mean "sand"?
          w water | s water     | line 2: "s" already stands for sand
          w water | . water     | line 2: "." already stands for air
          .s.     | .x.         | line 5: "x", in column 2, is not in the legend
          .s.     | . s         | line 5: " ", in column 2, is not in the legend. Write a dot
          .s.     | .s          | line 6: this row has 3 cells, and the first has 2
          ---     | ''          | no line of dashes
          s sand  | version = 2 | line 1: this Bustle reads only version 1
          """)
  void faultyTextIsRefusedWithItsLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> SandScene.parse(BOWL.replace(right, wrong), PACK))
        .isInstanceOf(SandFileException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLargerSizePutsTheSceneOnTheFloor() throws IOException {
    SandScene bowl = SandScene.parse(BOWL, PACK);

    assertThat(save(bowl.withSize(5, 3).start(jobs), "wide.scene"))
        .hasContent("# rock\ns sand\nw water\n---\n.....\n..s..\n.#w#.\n");
    assertThatThrownBy(() -> bowl.withSize(2, 9)).hasMessageContaining("does not fit");
  }

  @Test
  void theVolcanoIsStillBusyWhenItsPictureIsTaken() {
    SandGrid grid = run(SandScene.volcano(PACK).start(jobs), 600);

    assertThat(grid.counts())
        .allSatisfy((name, count) -> assertThat(count).as(name).isGreaterThan(100));
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1500", "1500, 3", "77, 77"})
  void theVolcanoAndItsPictureFitAnySize(int width, int height) throws IOException {
    SandGrid grid = SandScene.volcano(PACK, width, height).start(jobs);

    SandPicture.save(grid, folder.resolve("picture.png"));

    BufferedImage picture = ImageIO.read(folder.resolve("picture.png").toFile());
    assertThat(picture.getWidth() % width).isZero();
    assertThat(picture.getHeight()).isEqualTo(picture.getWidth() / width * height);
  }
}
