package dev.bustle.sand;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.automata.Block;
import dev.bustle.sand.automata.Notation;
import dev.bustle.sand.automata.Rle;
import dev.bustle.sand.automata.Room;
import dev.bustle.support.Hashes;
import java.nio.ByteBuffer;

/**
 * A cellular automaton, run by the sand engine with a material for each state. An unbounded one
 * moves to a new grid whenever its pattern nears the edge.
 *
 * <pre>{@code
 * Automaton life = Automaton.create(jobs, CellPattern.parse("bo$2bo$3o!"));
 * for (int i = 0; i < 4; i++) life.step();
 * life.pattern().save(Path.of("glider.rle"));
 * }</pre>
 *
 * <p>Only one thread at a time may use it.
 */
public final class Automaton {
  private final JobSystem jobs;
  private final Notation rule;
  private final Materials materials;
  private SandGrid grid;
  private Room columns;
  private Room rows;

  /** The generation up to which the pattern cannot have reached an unbounded edge. */
  private long safeUntil;

  /** An automaton between two generations, in memory. Immutable. */
  public static final class Snapshot {
    private final Notation rule;
    private final SandSnapshot cells;
    private final Room columns;
    private final Room rows;
    private final long safeUntil;

    private Snapshot(Automaton of) {
      rule = of.rule;
      cells = of.grid.snapshot();
      columns = of.columns;
      rows = of.rows;
      safeUntil = of.safeUntil;
    }
  }

  private Automaton(JobSystem jobs, Rle pattern, SandSettings settings) {
    this.jobs = jobs;
    rule = pattern.rule();
    materials = rule.family().compile();
    Block cells = pattern.cells();
    columns = Room.around(cells.left, cells.width, rule.width());
    rows = Room.around(cells.top, cells.height, rule.height());
    grid = gridOf(cells, columns, rows, settings.withTorus(rule.torus()), pattern.generation());
  }

  /** Starts from a pattern, with the default settings. */
  public static Automaton create(JobSystem jobs, CellPattern pattern) {
    return create(jobs, pattern, SandSettings.defaults());
  }

  /** Starts from a pattern, whose edges and generation take the place of those in the settings. */
  public static Automaton create(JobSystem jobs, CellPattern pattern, SandSettings settings) {
    return new Automaton(jobs, pattern.rle, settings);
  }

  /**
   * Runs one generation, and waits for it.
   *
   * @throws IllegalStateException if an unbounded pattern could outgrow {@link SandGrid#MAX_SIDE}
   *     in it; nothing has changed then
   */
  public void step() {
    if (generation() >= safeUntil) {
      makeRoom();
    }
    grid.step();
  }

  /** Returns how many generations have passed, those of the pattern included. */
  public long generation() {
    return grid.ticks();
  }

  /** Returns how many states there are, 0 included. */
  public int states() {
    return rule.family().states();
  }

  /** Returns how many cells are in a state other than 0. */
  public int population() {
    return grid.counts().values().stream().limit(states()).skip(1).mapToInt(n -> n).sum();
  }

  /** Copies the cells and the rule. */
  public CellPattern pattern() {
    return new CellPattern(new Rle(rule, live(), generation()));
  }

  /** Sets a cell, in the coordinates of {@link CellPattern}. Outside the grid it does nothing. */
  public void set(long x, long y, int state) {
    if (state < 0 || state >= states()) {
      throw new IllegalArgumentException(
          "%s has no state %s. Give 0 to %s.".formatted(rule, state, states() - 1));
    }
    if (columns.holds(x) && rows.holds(y)) {
      grid.set((int) (x - left()), (int) (y - top()), materials.list().get(state).name());
      safeUntil = Math.min(safeUntil, reachedAt(new Block(x, y, 1, 1)));
    }
  }

  /** Sets every cell to 0. The grid stays where it is. */
  public void clear() {
    grid.copyCellsFrom(cellsOf(new Block(0, 0, 0, 0), columns, rows, generation()));
  }

  /**
   * Returns the grid that now holds the cells, for drawing. Ask again after each step or restore,
   * and change it only through this automaton.
   */
  public SandGrid grid() {
    return grid;
  }

  /** Returns the x of the grid's left column. */
  public long left() {
    return columns.start();
  }

  /** Returns the y of the grid's top row. */
  public long top() {
    return rows.start();
  }

  /** Returns what runs the kernels. */
  public Backend backend() {
    return grid.backend();
  }

  /** Changes what runs the kernels. The results stay the same. */
  public void useBackend(Backend backend) {
    grid.useBackend(backend);
  }

  /** Returns a hash of the whole state. Hashes can be compared within one release. */
  public long hash() {
    return Hashes.mix(Hashes.mix(Hashes.mix(grid.hash(), rule.toString()), left()), top());
  }

  /** Copies the state. */
  public Snapshot snapshot() {
    return new Snapshot(this);
  }

  /**
   * Returns to a snapshot, from which the run goes on bit for bit.
   *
   * @throws IllegalArgumentException if it was taken under another rule
   */
  public void restore(Snapshot snapshot) {
    if (!snapshot.rule.equals(rule)) {
      throw new IllegalArgumentException(
          "The snapshot is of %s, and this automaton of %s. Restore it into one of its own rule."
              .formatted(snapshot.rule, rule));
    }
    int width = snapshot.columns.length();
    int height = snapshot.rows.length();
    if (width != grid.width() || height != grid.height()) {
      grid = SandGrid.create(jobs, width, height, materials, grid.settings());
    }
    grid.restore(snapshot.cells);
    columns = snapshot.columns;
    rows = snapshot.rows;
    safeUntil = snapshot.safeUntil;
  }

  private void makeRoom() {
    Block live = live();
    if (live.width > 0
        && (columns.isTight(live.left, live.width) || rows.isTight(live.top, live.height))) {
      Room across = Room.around(live.left, live.width, rule.width());
      Room down = Room.around(live.top, live.height, rule.height());
      if (Math.min(across.gap(live.left, live.width), down.gap(live.top, live.height)) < 1) {
        throw new IllegalStateException(
            "At generation %s the pattern spans %s x %s cells, and the limit is %s each way. Stop there, or bound the grid, as in %s:P1000,1000."
                .formatted(
                    generation(),
                    live.width,
                    live.height,
                    SandGrid.MAX_SIDE,
                    rule.family().notation()));
      }
      grid = gridOf(live, across, down, grid.settings(), generation());
      columns = across;
      rows = down;
    }
    safeUntil = live.width == 0 ? Long.MAX_VALUE : reachedAt(live);
  }

  private long reachedAt(Block cells) {
    long gap = Math.min(columns.gap(cells.left, cells.width), rows.gap(cells.top, cells.height));
    return gap == Long.MAX_VALUE ? gap : generation() + gap;
  }

  private Block live() {
    Block all = new Block(left(), top(), grid.width(), grid.height());
    grid.copyCellsTo(ByteBuffer.wrap(all.states));
    if (materials.size() > states()) {
      for (int at = 0; at < all.states.length; at++) {
        all.states[at] = all.states[at] < states() ? all.states[at] : 0;
      }
    }
    return all.cropped();
  }

  private SandGrid gridOf(
      Block cells, Room across, Room down, SandSettings settings, long generation) {
    SandGrid fresh =
        SandGrid.create(
            jobs, across.length(), down.length(), materials, settings.withFirstTick(generation));
    fresh.copyCellsFrom(cellsOf(cells, across, down, generation));
    return fresh;
  }

  private ByteBuffer cellsOf(Block cells, Room across, Room down, long generation) {
    Block all = cells.window(across.start(), down.start(), across.length(), down.length());
    rule.family().prepare(all.states, all.width, generation);
    return ByteBuffer.wrap(all.states);
  }
}
