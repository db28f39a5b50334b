package dev.bustle.navigation.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bustle.navigation.Footprint;
import dev.bustle.navigation.LevelEditor;
import dev.bustle.navigation.LevelException;
import dev.bustle.navigation.NavMesh;
import dev.bustle.navigation.Obstacle;
import dev.bustle.navigation.PathPlanner;
import dev.bustle.navigation.PathQuery;
import dev.bustle.navigation.Vec3;
import dev.bustle.navigation.mesh.RandomLevels;
import dev.bustle.support.StoredFormat;
import dev.bustle.testing.DocSamples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedLevelsTest {
  /** Four cells in a row: open, blocked but with a link over it, open, and at a cost of 3. */
  private static final byte[] VERSION_1 =
      Base64.getMimeDecoder()
          .decode(
              """
      QlVTVExOQVYAAAABeAF1UtsNwjAMTEpKeQskBIJP2INmLz5AYgE2KqMwQjcAn+uUo2otNXe+nN0mro+uPy7Pnx5e
      P+4i8aSXd9fq4BIZlo8EUMLLk8dHfRXMWCc+Io56Dz8KR/YIOBfKWrFdKstjqzRkSE++bp+kS7XHW0OcyErRNtyS
      KHRIj2br9unRs6x8m9sg5TH0644+v/i3NBkGYcNQrCRPkTh70h7hwmMiCIjA21238cKDcZ0mOO5MCxKaQcdqfCx7
      S+U+CrXWObXGnZ/MjaNvwLn1lMzQc2q9VzMMCNkMQDNMJd8Zz4XPlfMRx+SGY02VK3A2T8isf6uZcTfnhvMZC7Lj
      XDOz47xH8C8IJ6HOiSQb6g==
      """);

  private static final PathQuery ALONG = new PathQuery(new Vec3(0, 0, 0.5), new Vec3(4, 0, 0.5), 0);

  @TempDir Path folder;

  @Test
  void theFirstVersionStillOpensAndCanBeEdited() {
    NavMesh level = NavMesh.fromBytes(VERSION_1);
    assertThat(level.isGrid()).isTrue();
    assertThat(level.area()).isEqualTo(3);
    assertThat(level.findPath(ALONG).cost()).isCloseTo(6, within(1e-6));
    LevelEditor editor = level.edit();
    editor.remove(0);
    assertThat(editor.mesh().area()).isEqualTo(4);
  }

  @Test
  void aSavedLevelIsTheSameLevel() throws IOException {
    var hills = RandomLevels.terrain(new Random(1), 10, 0.1, RandomLevels::hills);
    NavMesh level =
        NavMesh.fromTriangles(hills.xyz(), hills.indices())
            .with(new Obstacle(Footprint.circle(new Vec3(5, 0, 5), 2)));
    level.save(folder.resolve("hills.NavMesh"));
    NavMesh loaded = NavMesh.load(folder.resolve("hills.NavMesh"));
    assertThat(loaded.copyTriangles()).isEqualTo(level.copyTriangles());
    assertThat(loaded.copyPortals()).isEqualTo(level.copyPortals());
    assertThat(loaded.features()).isEqualTo(level.features());
    assertThatThrownBy(() -> level.save(folder.resolve("hills.wkt")))
        .hasMessageContaining("End it with .navmesh");
  }

  @Test
  void aCutOrLaterFileIsRefused() {
    assertThatThrownBy(() -> NavMesh.fromBytes(Arrays.copyOf(VERSION_1, 99)))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> NavMesh.fromBytes(format(2).pack(out -> {})))
        .hasMessageContaining("later Bustle");
  }

  @Test
  void aFileWithAForgedChecksumIsRefusedOrWorks() throws IOException {
    byte[] content = format(1).unpack(VERSION_1, (in, version) -> in.readAllBytes());
    int refused = 0;
    for (int bit = 0; bit < 8 * content.length; bit += 3) {
      byte[] forged = content.clone();
      forged[bit / 8] ^= (byte) (1 << bit % 8);
      try {
        NavMesh level = NavMesh.fromBytes(format(1).pack(out -> out.write(forged)));
        level.findPath(ALONG.withPlanner(PathPlanner.SHORTEST));
        LevelEditor editor = level.edit();
        level.features().keySet().forEach(editor::remove);
        editor.mesh().findPath(ALONG.withPlanner(PathPlanner.SHORTEST));
      } catch (LevelException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(content.length);
  }

  @Test
  void theManualsChangesRun() throws IOException, InterruptedException {
    Files.writeString(folder.resolve("town.wkt"), "POLYGON ((0 0, 50 0, 50 9, 0 9, 0 0))");
    assertThat(DocSamples.run("docs/obstacles.md", folder, "dev.bustle.navigation"))
        .containsSubsequence("Partial path", "Path of");
  }

  private static StoredFormat format(int version) {
    return new StoredFormat("BUSTLNAV", version, "a saved level");
  }
}
