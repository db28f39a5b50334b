package dev.bustle.viewer.sand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.Pixels;
import dev.bustle.viewer.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnCardTest {
  @TempDir Path folder;

  @Test
  void theWindowShowsTheSameThroughTicksAnotherSceneAndUndo() throws IOException {
    List<BufferedImage> host = play(false);
    List<BufferedImage> card = play(true);

    assertThat(Pixels.differing(host.get(0), host.get(1))).isGreaterThan(10_000);
    for (int picture = 0; picture < host.size(); picture++) {
      assertThat(Pixels.differing(card.get(picture), host.get(picture))).isZero();
    }
  }

  private List<BufferedImage> play(boolean onCard) throws IOException {
    Path scene = Files.writeString(folder.resolve("a.scene"), "s sand\n---\n.s.\n...\n...\n");
    try (JobSystem jobs = JobSystem.create(1)) {
      SandGrid grid = SandScene.volcano(Mods.defaultPack(), 96, 54).start(jobs);
      SandSession session = new SandSession(jobs, grid, List.of(), grid.materials());
      try (Offscreen<Sandbox> window =
          new Offscreen<>(jobs, 480, 320, opened -> sandbox(opened, session, onCard))) {
        window.tap("F2").tap("F3").frames(2, 0.1f);
        BufferedImage volcano = middleOf(window);
        window.scene().drop(scene);
        BufferedImage dropped = middleOf(window.frames(1, 0.02f));
        return List.of(volcano, dropped, middleOf(window.tap("Ctrl+Z")));
      }
    }
  }

  private static Sandbox sandbox(Window window, SandSession session, boolean onCard) {
    return onCard
        ? new OnCard(OnCard.cardOf(window), session).sandbox(window)
        : new Sandbox(window, session);
  }

  /** The bar at the bottom may show times. */
  private static BufferedImage middleOf(Offscreen<Sandbox> window) {
    return window.picture().getSubimage(0, 0, 480, 240);
  }
}
