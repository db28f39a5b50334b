package dev.bustle.viewer.sand;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Automaton;
import dev.bustle.sand.CellPattern;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.Offscreen;
import dev.bustle.viewer.input.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutomatonSessionTest {
  @TempDir Path folder;

  @Test
  void aPaintedRowOfThreeBlinksAndAGliderOutgrowsItsGridAndIsRewound() throws IOException {
    try (JobSystem jobs = JobSystem.create(1)) {
      Automaton empty = Automaton.create(jobs, CellPattern.parse("b!", "B3/S23:T24,16"));
      AutomatonSession session = new AutomatonSession(jobs, empty);
      try (var window = new Offscreen<>(jobs, 480, 320, opened -> new Sandbox(opened, session))) {
        window.tap("F2").tap("F3").tap("Space").drag("MouseLeft", 110, 110, 150, 110).tap(".");
        assertThat(empty.pattern().toRle()).contains("o$o$o!");

        window.post(new Event.Drop(Files.writeString(folder.resolve("a.toml"), SandboxTest.SLIME)));
        assertThat(window.window().notices().fault()).contains("a.toml is a mod");
        window.post(new Event.Drop(Files.writeString(folder.resolve("a.rle"), "bo$2bo$3o!")));
        SandGrid first = session.grid();
        window.tap("Space").window().playback().speed(16);
        while (session.grid().equals(first)) {
          window.frames(1, 0.25f);
        }
        assertThat(session.automaton().population()).isEqualTo(5);
        window.tap("Space").tap("Ctrl+Z");
        assertThat(session.automaton().pattern().toRle()).contains("o$o$o!");
        session.clear();
        assertThat(empty.population()).isZero();
      }
    }
  }
}
