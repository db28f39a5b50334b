package dev.bustle.sand.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.ModFault;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandSettings;
import dev.bustle.sand.SandSnapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeterminismTest extends ModTestCase {
  private static final String FLAKY =
      probe(
          "",
          """
          api:swap(math.random(-2, 2), math.random(-2, 2))
          if tick >= 20 and math.random(50) == 1 then error(api.currentX .. " " .. api.currentY) end
          """);

  @Test
  void threadsSleepAndTheBackendChangeNeitherCellsNorFaults() {
    Materials materials = Mods.load(sample("trial"), sample("plant"), write("flaky.lua", FLAKY));
    SandSettings settings = SandSettings.defaults().withSeed(3);
    List<Object> expected = outcome(1, materials, settings);

    assertThat((List<?>) expected.get(1)).hasSize(1);
    assertThat(outcome(2, materials, settings.withSleeping(false))).isEqualTo(expected);
    assertThat(outcome(5, materials, settings.withBackend(Backend.java()))).isEqualTo(expected);
    assertThat(outcome(1, materials, settings.withSeed(4)).get(1)).isNotEqualTo(expected.get(1));
  }

  private static List<Object> outcome(int threads, Materials materials, SandSettings settings) {
    try (JobSystem jobs = JobSystem.create(threads)) {
      SandGrid grid = SandGrid.create(jobs, 450, 170, materials, settings);
      noise(grid, 60, "air", "air", "sand", "water", "lava", "oil", "seed", "probe", "rock");
      grid.paintCircle(400, 20, 12, "probe");
      grid.paintCircle(350, 40, 12, "water");
      return List.of(after(120, grid).hash(), grid.faults());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          n = 0 | n = n + 1 assert(n == 1 and not fresh) fresh = true
          local n = 0 | n = n + 1 assert(n == 1)
          local t = {{0}} | t[1][1], t.x = t[1][1] + 1, not t.x assert(t[1][1] == 1 and t.x)
          local t = {3, 1} | assert(t[1] == 3) table.insert(t, 2) table.sort(t) assert(#t == 3)
          local t = {} | assert(#t == 0) t[1], t[2], t[4] = 1, 1, 1 assert(#t == 4) t[2] = nil assert(#t == 1)
          local f = (function(n) return function() n = n + 1 return n end end)(0) | assert(f() == 1)
          local word = ("a b"):gmatch("%a") | assert(word() == "a" and word() == "b")
          local f, s = pairs({a = 1, b = 2}) | assert(f(s) == "a")
          local t = setmetatable({}, {__index = {}}) | assert(not t.x) getmetatable(t).__index.x = 1
          local t = {} | assert(not (t.x or math.x or api.x)) rawset(t, "x", 1) math.x, api.x = 1, 1
          x = 1 | local all = api:get_neighbours() all[1].x = all[1].x + 1 assert(table.remove(all, 1).x == 0)
          """)
  void nothingIsKeptFromOneCallToTheNext(String setUp, String body) {
    SandGrid grid = grid(load(probe(setUp, body + " api:setNewParticleById(0, 0, 1)")), 40, 10);
    grid.fill("probe");

    assertThat(after(1, grid).faults()).isEmpty();
    assertThat(grid.count("probe")).isZero();
  }

  @Test
  void aStopIsPartOfASnapshotAndEndsWhenTheModIsLoadedAgain() {
    SandGrid grid = noise(grid(load(FLAKY), 40, 40), 40, "probe", "air");
    SandSnapshot running = after(10, grid).snapshot();
    SandSnapshot stopped = after(15, grid).snapshot();
    long hash = after(5, grid).hash();
    List<ModFault> faults = grid.faults();
    assertThat(faults).extracting(ModFault::tick).containsExactly(20L);

    grid.restore(running);
    assertThat(grid.faults()).isEmpty();
    assertThat(after(20, grid).hash()).isEqualTo(hash);
    grid.restore(running);
    after(1, grid).restore(stopped);
    assertThat(after(5, grid).hash()).isEqualTo(hash);
    assertThat(grid.faults()).isEqualTo(faults);

    grid.useMaterials(load(probe("", "api:setNewParticleById(0, 0, 1)")));
    assertThat(after(1, grid).faults()).isEmpty();
    assertThat(grid.count("probe")).isZero();
  }

  @Test
  void oneModsFaultLeavesAnotherRunning() {
    Materials materials =
        Mods.load(sample("trial"), write("bad.lua", probe("", "repeat until nil")));
    SandGrid grid = grid(materials, 3, 5);
    grid.fill(0, 0, 3, 1, "probe");
    grid.set(1, 0, "sand");

    assertThat(after(4, grid).get(1, 4).name()).isEqualTo("Sand");
    assertThat(grid.faults()).singleElement().asString().contains("bad.lua");
  }

  @Test
  void machinesAreFreedWithTheirGridOrItsMaterials() throws InterruptedException {
    awaitNoMachines();
    runAndDropAGrid();
    awaitNoMachines();
  }

  private static void runAndDropAGrid() {
    SandGrid grid = grid(Mods.load(sample("life")), 8, 8);
    after(1, grid).useMaterials(Mods.load(sample("life")));
    after(1, grid);
    assertThat(Machine.OPEN).hasValue(1);
    assertThat(grid.faults()).isEmpty();
  }

  private static void awaitNoMachines() throws InterruptedException {
    for (int attempt = 0; attempt < 100 && Machine.OPEN.get() > 0; attempt++) {
      // A job system may hold on to the last job that it ran.
      grid(Mods.defaultPack(), 1, 1).step();
      System.gc();
      Thread.sleep(100);
    }
    assertThat(Machine.OPEN).hasValue(0);
  }
}
