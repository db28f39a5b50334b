package dev.bustle.sand.engine;

import static dev.bustle.bindings.Core.*;

import dev.bustle.jobs.JobBuilder;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.program.Program;
import dev.bustle.sand.program.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Schedules a grid's tick as a chain of jobs.
 *
 * <p>The chain's shape is a guess from the grid as it is when scheduled, since a job that the tick
 * depends on may yet change the grid. After a wrong guess the first job runs the whole tick.
 */
public final class Stepper {
  private static final int LEVELLING_PERIOD = 4;
  private static final int FEWEST_COLUMNS = 256;

  private final JobSystem jobs;
  private final Resource grid;
  private final Simulation simulation;
  private final Cells cells;
  private final Chunks chunks;
  private final Passes passes;

  // The running tick, known only to its jobs.
  private boolean running;
  private boolean levelling;
  private @Nullable Program scripted;
  private Script.@Nullable Pass scripts;

  private record Stage(String name, int shares, IntConsumer body) {}

  /** What decides which stages a tick has. */
  private record Shape(
      boolean device, boolean start, boolean scripts, int latticeGroups, boolean liquids) {}

  public Stepper(JobSystem jobs, Resource grid, Simulation simulation) {
    this.jobs = jobs;
    this.grid = grid;
    this.simulation = simulation;
    cells = simulation.cells;
    chunks = simulation.chunks;
    passes = new Passes(simulation);
  }

  public JobHandle schedule(JobHandle dependency) {
    Shape guess = shape();
    JobHandle last = job("sand set-up", dependency).schedule(() -> begin(guess));
    for (Stage stage : stages(guess)) {
      last =
          job(stage.name, last)
              .scheduleParallel(
                  stage.shares,
                  1,
                  (share, end) -> {
                    if (running) {
                      stage.body.accept(share);
                    }
                  });
    }
    return job("sand clock", last).schedule(this::finish);
  }

  private List<Stage> stages(Shape shape) {
    List<Stage> stages = new ArrayList<>();
    if (shape.device) {
      stages.add(new Stage("sand on the GPU", 1, only -> runOnDevice()));
    } else {
      stages.addAll(passesOnHost(shape));
    }
    if (shape.liquids) {
      stages.add(byRow("sand survey", this::survey));
      stages.add(new Stage("sand levelling", 1, only -> level()));
    }
    if (!shape.device) {
      stages.add(byRow("sand sleep", row -> chunks.settle(row, new Probe(cells, simulation.cast))));
    }
    return stages;
  }

  private List<Stage> passesOnHost(Shape shape) {
    int threads = jobs.threads();
    int strips = Math.max(1, Math.min(threads, cells.width / FEWEST_COLUMNS));
    int bands = Math.max(1, Math.min(4 * threads - 3, cells.height / Passes.FEWEST_ROWS));
    List<Stage> stages = new ArrayList<>();
    if (shape.start) {
      stages.add(byRow("sand start", row -> passes.copyStart(row, shape.scripts)));
      stages.add(new Stage("sand start wall", 1, only -> passes.fillStartWall()));
    }
    for (int group = 0; shape.scripts && group < Script.ROW_GROUPS; group++) {
      int position = group;
      stages.add(
          byRow(
              "sand scripts",
              row -> passes.scripts(Objects.requireNonNull(scripts), position, row)));
    }
    stages.add(new Stage("sand fall", strips, strip -> passes.fall(strip, strips)));
    stages.add(new Stage("sand lockstep", bands, band -> passes.lockstep(band, bands)));
    if (bands > 1) {
      stages.add(new Stage("sand seams", bands - 1, seam -> passes.lockstepSeam(seam + 1, bands)));
    }
    for (int group = 0; group < shape.latticeGroups; group++) {
      int position = group;
      stages.add(byRow("sand lattice", row -> passes.lattice(position, row)));
    }
    return stages;
  }

  private Stage byRow(String name, IntConsumer body) {
    return new Stage(name, chunks.rows, body);
  }

  private Shape shape() {
    Cast cast = simulation.cast;
    int groups = cast.lattice ? cells.program().period() : 0;
    return new Shape(
        simulation.link() != null, cells.has(SAND_START), cast.scripts, groups, cast.liquids);
  }

  private void begin(Shape guess) {
    running = false;
    levelling = simulation.cast.liquids && (simulation.ticks() + 1) % LEVELLING_PERIOD == 0;
    if (!simulation.sleeping || (simulation.edited && cells.isTorus())) {
      chunks.wakeAll();
    }
    simulation.edited = false;
    if (simulation.isAsleep()) {
      return;
    }
    chunks.advance();
    openScripts();
    Shape shape = shape();
    cells.keepMarks(shape.scripts);
    if (shape.equals(guess)) {
      running = true;
      return;
    }
    for (Stage stage : stages(shape)) {
      for (int share = 0; share < stage.shares; share++) {
        stage.body.accept(share);
      }
    }
    endPasses();
  }

  private void runOnDevice() {
    Objects.requireNonNull(simulation.link()).runPasses(simulation.cast);
    if (levelling) {
      simulation.beginEdit();
    }
  }

  private void openScripts() {
    if (scripts != null && scripted != cells.program()) {
      scripts.close();
      scripts = null;
    }
    if (scripts == null && simulation.cast.scripts) {
      scripted = cells.program();
      scripts =
          scripted.materials().stream()
              .map(material -> material.definition().script())
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow()
              .open(cells);
    }
    if (scripts != null) {
      scripts.begin(simulation.stopped.keySet());
    }
  }

  private void survey(int row) {
    if (levelling) {
      simulation.levelling.survey(row, simulation.isa, simulation.sleeping);
    }
  }

  private void level() {
    if (levelling) {
      simulation.levelling.level();
    }
  }

  private void endPasses() {
    if (scripts != null) {
      simulation.stop(scripts.end(simulation.ticks()));
    }
    // On a device every chunk stays awake.
    if (simulation.link() == null) {
      simulation.levelling.pending |= chunks.finishTick();
    }
  }

  private void finish() {
    if (running) {
      endPasses();
    }
    simulation.setClock(simulation.seed(), simulation.ticks() + 1, cells.isTorus());
  }

  private JobBuilder job(String name, JobHandle dependency) {
    return jobs.job(name).after(dependency).writes(grid);
  }
}
