package dev.bustle.editor.studio;

import static dev.bustle.editor.Saves.falling;
import static dev.bustle.editor.Saves.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.editor.Saves;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.SandFileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudioTest {
  private static final int CELLS = LiveWorld.WIDTH * LiveWorld.HEIGHT;

  @TempDir Path folder;
  private final JobSystem jobs = JobSystem.create(1);
  private final List<String> warnings = new ArrayList<>();
  private Studio studio;
  private List<String> keys = List.of("empty");

  @BeforeEach
  void paintTenCellsOfClayAndThreeOfSalt() throws IOException {
    restart();
    edit(List.of("c", "s"), still("Clay"), still("Salt"));
    studio.advance(
        List.of(), List.of(new Stroke(0, 0, 9, 0, 0, 1), new Stroke(20, 0, 22, 0, 0, 2)), -1);
  }

  @AfterEach
  void close() {
    jobs.close();
  }

  private void restart() throws IOException {
    studio = new Studio(jobs, folder, warnings::add);
    frame(Control.PAUSE);
  }

  private Studio.Accepted edit(List<String> newKeys, String... entries) {
    List<String> before = keys;
    keys = Stream.concat(Stream.of("empty"), newKeys.stream()).toList();
    return studio.apply(new Edit(studio.latest().id(), Saves.of(entries), before, keys)).get();
  }

  private Frame frame(Control... controls) {
    return studio.advance(List.of(controls), List.of(), -1);
  }

  private List<Integer> counts() {
    return frame().status().counts();
  }

  @Test
  void anEditMovesTheCellsThatAreAlreadyThere() {
    ByteBuffer before = frame(Control.STEP).pixels();
    edit(List.of("c", "s"), falling("Clay"), still("Salt"));
    ByteBuffer after = frame(Control.STEP).pixels();
    assertThat(after.getInt(4 * LiveWorld.WIDTH)).isEqualTo(before.getInt(0));
    assertThat(counts()).containsExactly(CELLS - 13, 10, 3);
  }

  @Test
  void cellsAndTheirShadesFollowAMaterialThatIsRenamedOrMoved() {
    ByteBuffer before = frame().pixels();
    edit(List.of("c", "s"), still("Salt"), still("Clay"));
    assertThat(counts()).containsExactly(CELLS - 13, 10, 3);
    edit(List.of("s", "c"), still("Clay"), still("Mud"));
    assertThat(counts()).containsExactly(CELLS - 13, 3, 10);
    assertThat(frame().pixels()).isEqualTo(before);
  }

  @Test
  void aDeletedMaterialLosesItsCellsAndOnlyItsOwnReturnRestoresThem() {
    edit(List.of("s"), still("Salt"));
    assertThat(counts()).containsExactly(CELLS - 3, 3);
    edit(List.of("s", "new"), still("Salt"), still("Clay"));
    assertThat(counts()).containsExactly(CELLS - 3, 3, 0);
    edit(List.of("c", "s"), still("Clay"), still("Salt"));
    assertThat(counts()).containsExactly(CELLS - 13, 10, 3);
  }

  @Test
  void anOpenedFileTakesOverTheCellsOfItsNames() {
    edit(List.of("x", "y"), still("Fog"), still("Clay"));
    assertThat(counts()).containsExactly(CELLS - 10, 0, 10);
  }

  @Test
  void theLastTwentySetsThatLostAMaterialAreKept() throws IOException {
    edit(List.of("c", "s"), still("Mud"), still("Salt"));
    assertThat(folder).isDirectoryNotContaining("glob:**/earlier-*");
    for (int set = 1; set <= 20; set++) {
      edit(List.of("key" + set), still("Set " + set));
    }
    assertThat(folder.resolve("earlier-1.json")).hasContent(Saves.of(still("Mud"), still("Salt")));
    Files.setLastModifiedTime(folder.resolve("earlier-7.json"), FileTime.fromMillis(0));
    edit(List.of());
    assertThat(folder.resolve("earlier-7.json")).hasContent(Saves.of(still("Set 20")));
    assertThat(folder.resolve("earlier-21.json")).doesNotExist();
  }

  @Test
  void clearingCanBeUndone() {
    assertThat(frame(Control.CLEAR).status().counts()).containsExactly(CELLS, 0, 0);
    assertThat(frame(Control.UNDO_CLEAR).status().counts()).containsExactly(CELLS - 13, 10, 3);
  }

  @Test
  void aFrameHasPixelsOnlyIfTheyAreNew() {
    Frame first = frame();
    assertThat(first.pixels().remaining()).isEqualTo(4 * CELLS);
    assertThat(studio.advance(List.of(), List.of(), first.version()).pixels().remaining()).isZero();
  }

  @Test
  void strokesOutOfRangeDoNothing() {
    int far = Integer.MIN_VALUE;
    List<Stroke> strokes =
        List.of(
            new Stroke(5, 5, 5, 5, 1, 3),
            new Stroke(5, 5, 5, 5, 1, -1),
            new Stroke(far, far, far, 0, Integer.MAX_VALUE, 1));
    studio.advance(List.of(), strokes, -1);
    assertThat(counts()).containsExactly(CELLS - 13, 10, 3);
  }

  @Test
  void aRestartKeepsTheMaterialsAndTheWorld() throws IOException {
    String revision = edit(List.of("c", "s"), still("Mud"), still("Salt")).revision();
    ByteBuffer pixels = frame().pixels();
    restart();
    assertThat(studio.latest().id()).isEqualTo(revision);
    assertThat(frame().pixels()).isEqualTo(pixels);
    assertThat(warnings).isEmpty();
  }

  @Test
  void anEditNeverOverwritesWhatAnotherServerWrote() throws IOException {
    Studio first = studio;
    Edit late = new Edit(first.latest().id(), Saves.of(), keys, List.of("empty"));
    restart();
    edit(List.of("c"), still("Clay"));
    assertThat(first.apply(late)).isEmpty();
    assertThat(first.latest().save()).isEqualTo(Saves.of(still("Clay")));
  }

  @Test
  void anUnusableEditChangesNothing() {
    Edit cutShort = new Edit(studio.latest().id(), "[{", keys, keys);
    assertThatThrownBy(() -> studio.apply(cutShort)).isInstanceOf(SandFileException.class);
    assertThat(studio.file()).hasContent(Saves.of(still("Clay"), still("Salt")));
  }

  @Test
  void aDamagedWorldIsSetAsideButDamagedMaterialsAreLeftAlone() throws IOException {
    Files.writeString(folder.resolve("world.sand"), "scribble");
    restart();
    assertThat(counts()).containsExactly(CELLS, 0, 0);
    assertThat(warnings).singleElement().asString().contains("the world starts empty");
    assertThat(folder).isDirectoryContaining("glob:**/unused-world-*.sand");

    Files.writeString(studio.file(), "[\n{");
    assertThatThrownBy(this::restart).hasMessageContaining("materials.json, line 2");
    assertThat(studio.file()).hasContent("[\n{");
  }

  @Test
  void anEditThatCannotBeKeptStillRunsAndSaysSo() throws IOException {
    Path inner = folder.resolve("inner");
    studio = new Studio(jobs, inner, warnings::add);
    Files.delete(inner);
    Files.createFile(inner);
    keys = List.of("empty");
    assertThat(edit(List.of("c"), still("Clay")).warning()).contains("cannot be made");
    assertThat(counts()).containsExactly(CELLS, 0);
  }
}
