package dev.bustle.navigation.crowd;

import static dev.bustle.navigation.crowd.Scene.DT;
import static dev.bustle.navigation.crowd.Scene.WALKER;
import static dev.bustle.navigation.crowd.Scene.at;
import static dev.bustle.navigation.crowd.Scene.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.backend.Backend;
import dev.bustle.entities.SnapshotException;
import dev.bustle.navigation.Agent;
import dev.bustle.navigation.Crowd;
import dev.bustle.navigation.CrowdSettings;
import dev.bustle.navigation.CrowdSnapshot;
import dev.bustle.navigation.NavMesh;
import dev.bustle.support.StoredFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Snapshots as bytes, whole and forged. */
class SnapshotFileTest {
  private static final StoredFormat FORMAT = new StoredFormat("BUSTLECR", 1, "a crowd snapshot");
  private static final NavMesh LEVEL = Levels.rubble(24, new Random(5));

  private static Crowd newCrowd() {
    return Crowd.create(Scene.JOBS, LEVEL, CrowdSettings.defaults().withBackend(Backend.java()));
  }

  private static CrowdSnapshot busy(int seed, boolean builds) {
    CrowdSettings settings = CrowdSettings.defaults().withCongestion(true).withSearchBudget(400);
    Churn churn = new Churn(Crowd.create(Scene.JOBS, LEVEL, settings), seed, 30, builds);
    churn.run(90);
    return churn.crowd.snapshot();
  }

  @Test
  void aFileComesBackAndItsFaultsAreNamed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("run.crowd");
    CrowdSnapshot saved = busy(1, true);
    saved.save(file);
    assertThat(CrowdSnapshot.load(file, LEVEL).toBytes()).isEqualTo(saved.toBytes());
    assertThat(CrowdSnapshot.load(file, LEVEL).ticks()).isEqualTo(90);
    assertThatThrownBy(() -> CrowdSnapshot.load(file, NavMesh.fromWkt(box(0, 0, 9, 9))))
        .hasMessageContainingAll("run.crowd", "another level");
    Files.write(file, Arrays.copyOf(saved.toBytes(), 100));
    assertThatThrownBy(() -> CrowdSnapshot.load(file, LEVEL)).hasMessageContaining("damaged");
    byte[] later = new StoredFormat("BUSTLECR", 2, "").pack(out -> {});
    assertThatThrownBy(() -> CrowdSnapshot.fromBytes(later, LEVEL)).hasMessageContaining("later");
  }

  @Test
  void aFileOfVersionOneStillOpensAndRunsToItsEnd() throws IOException {
    NavMesh level = NavMesh.fromWkt("POLYGON ((0 0, 20 0, 20 9, 0 9, 0 5, 16 5, 16 4, 0 4, 0 0))");
    Crowd crowd = Crowd.create(Scene.JOBS, level, CrowdSettings.defaults());
    try (var in = getClass().getResourceAsStream("version-1.crowd")) {
      crowd.restore(CrowdSnapshot.fromBytes(in.readAllBytes(), level));
    }
    assertThat(crowd.ticks()).isEqualTo(60);
    assertThat(crowd.agents()).map(crowd::userId).containsExactly(100L, 101L, 102L);
    assertThat(crowd.settings(crowd.agents().get(1))).isEqualTo(WALKER.withTurnRate(4));
    assertThat(crowd.mesh().features()).hasSize(1);
    IntStream.range(0, 40 * 30).forEach(tick -> crowd.step(DT));
    assertThat(crowd.arrived()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aForgeryWithATrueChecksumIsRefusedOrRuns(int seed) throws IOException {
    byte[] content =
        FORMAT.unpack(busy(seed, seed == 3).toBytes(), (in, version) -> in.readAllBytes());
    Random random = new Random(seed);
    int[] odd = {
      0, 1, -1, 2, 1 << 30, Integer.MIN_VALUE, Integer.MAX_VALUE, 0x7fc00000, 0x7f800000
    };
    int refused = 0;
    int tries = Integer.getInteger("forgeries", 400);
    for (int round = 0; round < tries; round++) {
      ByteBuffer forged = ByteBuffer.wrap(content.clone());
      // Words are counted from the end, since the level's part has no whole number of them.
      int at = content.length - 4 - 4 * random.nextInt(content.length / 4);
      int was = forged.getInt(at);
      int[] choices = {odd[random.nextInt(odd.length)], was ^ (1 << random.nextInt(32)), was + 1};
      forged.putInt(at, choices[round % 3]);
      CrowdSnapshot snapshot;
      try {
        snapshot = CrowdSnapshot.fromBytes(FORMAT.pack(out -> out.write(forged.array())), LEVEL);
      } catch (SnapshotException e) {
        refused++;
        continue;
      }
      Crowd crowd = newCrowd();
      crowd.restore(snapshot);
      IntStream.range(0, 6).forEach(tick -> crowd.step(0.2f));
      for (Agent agent : crowd.agents()) {
        assertThat(crowd.route(agent).size() + crowd.settings(agent).radius()).isPositive();
        assertThat(crowd.position(agent).x()).isBetween(0.0, 24.0);
      }
    }
    assertThat(refused).isBetween(tries / 5, tries * 9 / 10);
  }
}
