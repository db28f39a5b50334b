package dev.bustle.sand;

import static dev.bustle.bindings.Core.*;
import static dev.bustle.sand.Grids.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.bindings.SandFrame;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.engine.Cast;
import dev.bustle.sand.engine.Device;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.kernel.Cells;
import dev.bustle.sand.kernel.Dice;
import dev.bustle.sand.kernel.Kernels;
import dev.bustle.sand.program.Script;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Foreign passes: a script, and a device that runs whole groups of rows on a copy of its own. */
class SeamsTest {
  /** Goes two to the right, if that cell was air as the tick began and is not yet taken. */
  private static final Script HOPPER =
      cells ->
          (left, right, top, bottom) -> {
            for (int y = top; y < bottom; y += Script.ROW_GROUPS) {
              for (int x = left; x < Math.min(right, cells.width); x++) {
                int at = cells.index(x, y);
                if (cells.program().material(cells.code(at)).definition().script() != null
                    && ((cells.flags(at) | cells.flags(at + 2)) & SAND_DONE) == 0
                    && cells.plane(SAND_START).get(at + 2) == cells.program().air()) {
                  cells.swap(at, at + 2, SAND_MARKS);
                  cells.acted(x, y);
                }
              }
            }
          };

  private static final Materials SCRIPTED =
      BASIC.with(Internals.scripted(Material.named("hopper"), HOPPER));

  @Test
  void aScriptRunsFirstAndLaterPassesRespectItsMarks() {
    assertThat(picture(after(1, drawn(SCRIPTED, "sr....", "h.....", "rrrrrr"))))
        .containsExactly("sr....", "..h...", "rrrrrr");
    assertThat(picture(after(2, drawn(SCRIPTED, "sr....", "h.....", "rrrrrr"))))
        .containsExactly(".r....", "s...h.", "rrrrrr");
  }

  @Test
  void scriptedCellsNeverSleepAndThreadsChangeNothing() {
    try (JobSystem jobs = JobSystem.create(3)) {
      SandGrid sleeping = SandGrid.create(jobs, 300, 200, SCRIPTED, SandSettings.defaults());
      SandGrid awake =
          SandGrid.create(JOBS, 300, 200, SCRIPTED, SandSettings.defaults().withSleeping(false));
      for (SandGrid grid : new SandGrid[] {sleeping, awake}) {
        grid.paintCircle(30, 150, 12, "hopper");
        grid.paintCircle(120, 90, 25, "sand");
        after(300, grid);
      }

      assertThat(sleeping.hash()).isEqualTo(awake.hash());
      assertThat(sleeping.awakeChunks())
          .contains(new Region(288, 128, 12, 32))
          .doesNotContain(new Region(0, 0, 32, 32));
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3, 4, 5, 6, 7})
  void aDeviceGivesTheHostsHash(long seed) {
    long[] hashes = new long[2];
    for (int run = 0; run < 2; run++) {
      Randomly random = new Randomly(seed);
      SandGrid grid = empty(random.materials(), 140, 100, seed);
      if (run == 1) {
        Internals.simulationOf(grid).use(new WholeGroups());
      }
      for (int edit = 0; edit < 3; edit++) {
        random.paint(grid, 6);
        after(7, grid);
      }
      grid.useMaterials(grid.materials().with(Material.named("m0").withMovement(Movement.LIQUID)));
      after(6, grid);
      Internals.simulationOf(grid).use((Device) null);
      hashes[run] = after(6, grid).hash();
    }

    assertThat(hashes[1]).isEqualTo(hashes[0]);
  }

  /** The tick as the manual states it, with no chunks, shares or skipped passes. */
  private static final class WholeGroups implements Device {
    private Cells own;

    @Override
    public void prepare(Cells cells) {
      own = new Cells(cells.width, cells.height, cells.program());
      own.usePlanes(cells.planesInUse());
      own.keepMarks(false);
    }

    @Override
    public void upload(Cells cells, int x, int y, int width, int height) {
      for (int table = 0; table < SAND_CHUNKS; table++) {
        for (int row = y; table != SAND_START && own.has(table) && row < y + height; row++) {
          own.plane(table).put(own.index(x, row), cells.plane(table), own.index(x, row), width);
        }
      }
    }

    @Override
    public void runPasses(Cells cells, Cast cast) {
      own.setTick(cells.key(), cells.tick(), false);
      if (own.has(SAND_START)) {
        own.plane(SAND_START).put(0, own.codes, 0, SandFrame.planeLength(own.width, own.height));
      }
      run(SAND_FALL_KERNEL, 0);
      for (int kernel = SAND_LOCKSTEP_KERNEL; kernel <= SAND_LATTICE_KERNEL; kernel++) {
        int period = kernel == SAND_LATTICE_KERNEL ? own.program().period() : 3;
        for (int position = 0; position < period; position++) {
          run(kernel, Dice.order(own.key(SAND_ROWS_SALT + kernel), period, position));
        }
      }
    }

    @Override
    public void download(Cells cells) {
      for (int table = 0; table < SAND_CHUNKS; table++) {
        if (table != SAND_START && own.has(table)) {
          cells.plane(table).put(0, own.plane(table), 0, own.plane(table).capacity());
        }
      }
    }

    private void run(int kernel, int top) {
      Kernels kernels = Kernels.ofThread();
      kernels.run(null, kernel, own, kernels.scratch, 0, own.alignedWidth(), top, own.height);
    }
  }
}
