package dev.bustle.sand;

import static dev.bustle.sand.Grids.*;
import static org.assertj.core.api.Assertions.*;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSafetyException;
import dev.bustle.jobs.JobSystem;
import dev.bustle.testing.DocSamples;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SandGridTest {
  private static SandGrid busy(long seed) {
    Randomly random = new Randomly(seed);
    SandGrid grid = empty(random.materials(), 100, 80, seed);
    random.paint(grid, 20);
    return after(5, grid);
  }

  @ParameterizedTest
  @CsvSource({"0,5", "5,-1", "16385,1", "2147483647,2147483647"})
  void aBadSizeIsRefused(int width, int height) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> empty(BASIC, width, height, 0))
        .withMessageContaining("1 to 16384");
  }

  @ParameterizedTest
  @CsvSource({"1,1", "16384,70", "3,16384"})
  void theExtremeSizesRun(int width, int height) {
    SandGrid grid = empty(BASIC, width, height, 0);
    grid.fill(width / 2, 0, width, height, "water");
    int water = grid.count("water");

    assertThat(after(9, grid).count("water")).isEqualTo(water).isPositive();
  }

  @Test
  void aStrokeCoversTheCellsWithinItsRadius() {
    SplittableRandom random = new SplittableRandom(1);
    for (int stroke = 0; stroke < 200; stroke++) {
      int[] p = random.ints(4, -15, 45).toArray();
      int radius = random.nextInt(3) * random.nextInt(6);
      SandGrid grid = empty(BASIC, 30, 30, 0);
      grid.paintLine(p[0], p[1], p[2], p[3], radius, "rock");

      for (int x = 0; x < 30; x++) {
        for (int y = 0; y < 30; y++) {
          double inside = radius + 0.5 - Line2D.ptSegDist(p[0], p[1], p[2], p[3], x, y);
          if (Math.abs(inside) > 1e-9) {
            assertThat(grid.get(x, y).name()).isEqualTo(inside > 0 ? "rock" : "air");
          }
        }
      }
    }
  }

  @Test
  void paintingIsClippedAtAnyDistance() {
    SandGrid grid = empty(BASIC, 9, 9, 0);
    grid.set(-1, 3, "rock");
    grid.fill(Integer.MAX_VALUE, 0, Integer.MAX_VALUE, 5, "rock");
    grid.paintLine(Integer.MIN_VALUE, 4, Integer.MAX_VALUE, 4, 0, "ROCK");
    assertThat(grid.count("rock")).isEqualTo(9);

    grid.paintCircle(4, 4, Integer.MAX_VALUE, "sand");
    assertThat(grid.count("sand")).isEqualTo(81);
  }

  @Test
  void namesIgnoreCaseSpaceAndHowAnAccentIsTyped() {
    Materials materials = BASIC.with(Material.named("Caf\u00e9"));

    assertThat(materials.get(" cafe\u0301 ").name()).isEqualTo("Caf\u00e9");
  }

  @Test
  void misuseIsRefusedAndChangesNothing() {
    SandGrid grid = drawn(BASIC, "sw");
    long hash = grid.hash();

    assertThatThrownBy(() -> grid.set(0, 0, "watr")).hasMessageContaining("Did you mean \"water\"");
    assertThatThrownBy(() -> grid.get(2, 0)).hasMessageContaining("x from 0 to 1");
    assertThatThrownBy(() -> grid.copyCellsFrom(ByteBuffer.wrap(new byte[] {0, 6})))
        .hasMessageContaining("cell (1, 0) is 6");
    assertThatThrownBy(
            () -> grid.copyPropertyFrom(Property.EXTRA, ByteBuffer.wrap(new byte[] {0, -1})))
        .hasMessageContaining("0 to 100");
    assertThatThrownBy(() -> grid.copyCellsTo(ByteBuffer.allocate(1)))
        .hasMessageContaining("1 bytes");
    assertThatThrownBy(() -> grid.restore(drawn(BASIC, "s").snapshot()))
        .hasMessageContaining("its size");
    assertThat(grid.hash()).isEqualTo(hash);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void aSnapshotGoesOnBitForBitInAnotherGridOnAnotherBackend(long seed) {
    SandGrid grid = busy(seed);
    SandSnapshot snapshot = grid.snapshot();
    SandGrid other = busy(seed + 1);
    other.restore(snapshot);
    after(6, other).useBackend(Backend.java());

    assertThat(after(6, other).hash()).isEqualTo(after(12, grid).hash());
    assertThat(other.settings().seed()).isEqualTo(seed);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void cellsCopiedOutAndInGoOnBitForBit(long seed) {
    SandGrid grid = busy(seed);
    SandGrid copy =
        SandGrid.create(JOBS, 100, 80, grid.materials(), grid.settings().withFirstTick(5));
    ByteBuffer buffer = ByteBuffer.allocate(8000);
    grid.copyCellsTo(buffer);
    copy.copyCellsFrom(buffer.flip());
    for (Property property : grid.properties()) {
      grid.copyPropertyTo(property, buffer.clear());
      copy.copyPropertyFrom(property, buffer.flip());
    }

    assertThat(after(9, copy).hash()).isEqualTo(after(9, grid).hash());
  }

  @Test
  void newMaterialsKeepCellsByNameAndWakeThem() {
    SandGrid grid = atRest(9, drawn(BASIC, "rr", "..", "sw"));
    grid.useMaterials(
        Materials.of(
            Material.named("water"), Material.named("rock").withMovement(Movement.FALLING)));

    assertThat(picture(after(3, grid))).containsExactly("..", ".r", "rw");
  }

  @Test
  void onlyChunksThatCanChangeStayAwake() {
    SandGrid grid = empty(BASIC.with(Material.named("ash").withLifetime(1e7, "air")), 330, 200, 0);
    grid.fill(0, 100, 330, 100, "water");
    atRest(9, grid).set(329, 40, "ash");

    assertThat(after(3, grid).awakeChunks()).containsExactly(new Region(320, 32, 10, 32));
  }

  @Test
  void aTickOwnsTheGridAndSeesWhatItsDependencyDid() {
    Materials next =
        BASIC.with(Material.named("rock").withRule(Rule.copyTo(Place.RIGHT), Rule.become("water")));
    SandGrid expected = drawn(next, "r...", "....");
    try (JobSystem jobs = JobSystem.create(2)) {
      SandGrid grid = SandGrid.create(jobs, 4, 2, BASIC, SandSettings.defaults());
      JobHandle edited =
          jobs.job("edit")
              .writes(grid)
              .schedule(
                  () -> {
                    grid.useMaterials(next);
                    grid.set(0, 0, "rock");
                  });
      JobHandle ticked = grid.schedule(grid.schedule(edited));

      assertThatExceptionOfType(JobSafetyException.class).isThrownBy(grid::hash);
      ticked.complete();
      assertThat(grid.hash()).isEqualTo(after(2, expected).hash());
    }
  }

  @Test
  void anImageRedrawsOnlyNearChanges() {
    SandGrid grid = empty(BASIC.with(BASIC.get("sand").withColor(0x123456)), 300, 300, 0);
    SandImage image = SandImage.of(atRest(3, grid));
    assertThat(image.update()).containsExactly(new Region(0, 0, 300, 300));
    assertThat(image.update()).isEmpty();

    grid.set(100, 70, "sand");
    assertThat(image.update()).containsExactly(new Region(96, 64, 32, 32));
    grid.step();
    assertThat(image.update()).containsExactly(new Region(64, 32, 96, 96));
    assertThat(image.pixels().getInt(4 * (71 * 300 + 100))).isEqualTo(0x123456FF);
    assertThat(image.toArgb()[70 * 300 + 100]).isEqualTo(0xFF000000 | Material.AIR.color());
  }

  @Test
  void propertiesColourACell() {
    Material red = Material.named("red").withColor(0xFF0000).withSecondColor(0x0000FF).withGlow(1);
    SandGrid grid = drawn(Materials.of(Material.AIR.withColor(0), red), "rrrrr");
    grid.copyPropertyFrom(Property.COLOR_FADE, ByteBuffer.wrap(new byte[] {0, 100, 50, 0, 0}));
    grid.setProperty(3, 0, Property.HUE_SHIFT, 50);
    grid.setProperty(4, 0, Property.OPACITY, 50);
    SandImage image = SandImage.withGlowAsAlpha(grid);
    List<Region> all = image.update();

    assertThat(all).hasSize(1);
    assertThat(image.toArgb())
        .containsExactly(0xFFFF0000, 0xFF0000FF, 0xFF7F007F, 0xFF00FFFF, 0x7F7F0000);
  }

  @Test
  void theManualsSamplesRun(@TempDir Path folder) throws IOException, InterruptedException {
    assertThat(
            DocSamples.run("docs/sand-engine.md", folder, "dev.bustle.backend", "dev.bustle.sand"))
        .contains("same again: true", "Did you mean \"water\"?");
  }
}
