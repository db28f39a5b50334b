package dev.bustle.sand.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bustle.backend.Backend;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One cell runs a random program for a tick, and ends in a state that its blocks allow. */
class NaiveModelTest {
  private static final int PROGRAMS = Integer.getInteger("bustle.scenes", 500);
  private static final int SIDE = 5;
  private static final int MOST_PATHS = 300;
  private static final List<Property> PROPERTIES =
      List.of(
          Property.OPACITY, Property.HUE_SHIFT, Property.EXTRA, Property.EXTRA2, Property.EXTRA3);

  /** Loaded first, these give the save's materials other indices than their positions. */
  private static final Materials SHUFFLED =
      Materials.of(Material.named("Blue"), Material.named("Actor"), Material.named("Red"));

  @Test
  void randomProgramsDoWhatTheirBlocksSay(@TempDir Path folder) throws IOException {
    int compared = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Random random = new Random(seed * 7919L);
      ObjectNode program = new RandomBlocks(random).statements(2);
      BlockSave save = BlockSave.compile(Blocks.saveOf(program), "random");
      int x = random.nextInt(SIDE);
      int y = random.nextInt(SIDE);
      int[][][] start = scene(random, x, y);
      Set<String> allowed = outcomes(program, start, x, y, seed);
      if (!save.problems().isEmpty() || allowed.isEmpty()) {
        assertThat(save.problems()).allMatch(problem -> problem.message().contains("could"));
        continue;
      }
      Path file = Files.writeString(folder.resolve("a.json"), Blocks.saveOf(program));
      Materials materials = seed % 2 == 0 ? save.materials() : Mods.load(SHUFFLED, List.of(file));
      for (Backend backend : List.of(Backend.java(), SandSettings.defaults().backend())) {
        SandSettings settings = SandSettings.defaults().withBackend(backend).withFirstTick(seed);
        assertThat(tick(materials, settings, start)).as("%s: %s", seed, program).isIn(allowed);
      }
      compared++;
    }
    assertThat(compared).isGreaterThan(PROGRAMS * 2 / 3);
  }

  private static int[][][] scene(Random random, int actorX, int actorY) {
    int[][][] rows = new int[SIDE][SIDE][];
    for (int at = 0; at < SIDE * SIDE; at++) {
      int[] cell = random.ints(6, 0, random.nextBoolean() ? 101 : 4).toArray();
      cell[0] = at == actorY * SIDE + actorX ? 1 : List.of(0, 2, 3).get(random.nextInt(3));
      rows[at / SIDE][at % SIDE] = cell;
    }
    return rows;
  }

  /** Takes every random choice every way. Returns nothing if there are too many ways. */
  private static Set<String> outcomes(ObjectNode program, int[][][] start, int x, int y, int tick) {
    Set<String> outcomes = new HashSet<>();
    List<List<Integer>> paths = new ArrayList<>(List.of(List.of()));
    for (int next = 0; next < paths.size() && paths.size() <= MOST_PATHS; next++) {
      List<Integer> forced = paths.get(next);
      List<Integer> taken = new ArrayList<>();
      int[][][] rows = new int[SIDE][SIDE][];
      for (int at = 0; at < SIDE * SIDE; at++) {
        rows[at / SIDE][at % SIDE] = start[at / SIDE][at % SIDE].clone();
      }
      new NaiveCell(rows, x, y, tick, bound -> choose(bound, forced, taken, paths))
          .run(program, way -> way);
      outcomes.add(Arrays.deepToString(rows));
    }
    return paths.size() <= MOST_PATHS ? outcomes : Set.of();
  }

  /** Follows a path, then takes first choices, and lists the others as paths to try. */
  private static int choose(
      int bound, List<Integer> forced, List<Integer> taken, List<List<Integer>> paths) {
    boolean free = taken.size() >= forced.size();
    for (int other = 1; free && other < bound && paths.size() <= MOST_PATHS; other++) {
      List<Integer> path = new ArrayList<>(taken);
      path.add(other);
      paths.add(path);
    }
    taken.add(free ? 0 : forced.get(taken.size()));
    return taken.get(taken.size() - 1);
  }

  private static String tick(Materials materials, SandSettings settings, int[][][] start) {
    SandGrid grid = SandGrid.create(Blocks.JOBS, SIDE, SIDE, materials, settings);
    for (int at = 0; at < SIDE * SIDE; at++) {
      int[] cell = start[at / SIDE][at % SIDE];
      grid.set(at % SIDE, at / SIDE, Blocks.NAMES.get(cell[0]));
      for (int slot = 1; slot < cell.length; slot++) {
        grid.setProperty(at % SIDE, at / SIDE, PROPERTIES.get(slot - 1), cell[slot]);
      }
    }
    grid.step();
    int[][][] rows = new int[SIDE][SIDE][6];
    for (int at = 0; at < SIDE * SIDE; at++) {
      int[] cell = rows[at / SIDE][at % SIDE];
      cell[0] = Blocks.NAMES.indexOf(grid.get(at % SIDE, at / SIDE).name());
      for (int slot = 1; slot < cell.length; slot++) {
        cell[slot] = grid.property(at % SIDE, at / SIDE, PROPERTIES.get(slot - 1));
      }
    }
    return Arrays.deepToString(rows);
  }
}
