package dev.bustle.viewer.sand;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Automaton;
import dev.bustle.sand.CellPattern;
import dev.bustle.sand.Material;
import dev.bustle.sand.SandGrid;
import dev.bustle.viewer.CannotStepException;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The automaton that a window plays with, which another pattern may replace. */
public final class AutomatonSession implements Playground {
  private final JobSystem jobs;
  private Automaton automaton;
  private long ticks;

  public AutomatonSession(JobSystem jobs, Automaton automaton) {
    this.jobs = jobs;
    this.automaton = automaton;
  }

  public Automaton automaton() {
    return automaton;
  }

  @Override
  public SandGrid grid() {
    return automaton.grid();
  }

  @Override
  public List<Material> palette() {
    return grid().materials().list().subList(0, automaton.states());
  }

  @Override
  public void paint(int fromX, int fromY, int toX, int toY, int radius, String material) {
    int state = grid().materials().indexOf(material);
    int right = Math.min(grid().width() - 1, Math.max(fromX, toX) + radius);
    int bottom = Math.min(grid().height() - 1, Math.max(fromY, toY) + radius);
    for (int y = Math.max(0, Math.min(fromY, toY) - radius); y <= bottom; y++) {
      for (int x = Math.max(0, Math.min(fromX, toX) - radius); x <= right; x++) {
        if (Line2D.ptSegDist(fromX, fromY, toX, toY, x, y) <= radius + 0.5) {
          automaton.set(automaton.left() + x, automaton.top() + y, state);
        }
      }
    }
  }

  @Override
  public void clear() {
    automaton.clear();
  }

  @Override
  public Optional<String> open(Path file) {
    automaton = Automaton.create(jobs, CellPattern.load(file), grid().settings());
    return Optional.empty();
  }

  @Override
  public void loadMod(Path file) {
    throw new IllegalArgumentException(
        file.getFileName() + " is a mod, which is for bustle sand. Drop a .rle pattern here.");
  }

  @Override
  public void save(Path file) throws IOException {
    automaton.pattern().save(file);
  }

  @Override
  public String usualName() {
    return "pattern.rle";
  }

  @Override
  public double tickRate() {
    return 30;
  }

  /** Counts from the window's opening, whichever patterns it has had. */
  @Override
  public long ticks() {
    return ticks;
  }

  @Override
  public void step() {
    try {
      automaton.step();
    } catch (IllegalStateException outgrown) {
      throw new CannotStepException(outgrown);
    }
    ticks++;
  }

  @Override
  public long hash() {
    return automaton.hash();
  }

  @Override
  public Runnable snapshot() {
    Automaton then = automaton;
    long thenTicks = ticks;
    Automaton.Snapshot snapshot = automaton.snapshot();
    return () -> {
      then.useBackend(grid().backend());
      then.restore(snapshot);
      automaton = then;
      ticks = thenTicks;
    };
  }

  @Override
  public void useBackend(Backend backend) {
    automaton.useBackend(backend);
  }
}
