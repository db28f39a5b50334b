package dev.bustle.sand.lua;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.Property;
import dev.bustle.sand.SandGrid;
import dev.bustle.testing.DocSamples;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ApiTest extends ModTestCase {
  @Test
  void readsSeeTheStartOfTheTickAndWritesLeaveMarks() {
    String body =
        """
        local T = ParticleType
        assert(T.EMPTY == 1 and T.NOTHING == nil and T.HOT_ROCK == T.PROBE - 1 and tick == 0)
        assert(T.SAND and T.DUST and T.STEAM and T.WATER and T.LAVA and T.STONE)
        assert(api.currentX == 1 and api.currentY == 2 and api.currentType == T.PROBE)
        assert(api:getWidth() == 5 and api:getHeight() == 4)
        assert(api:get(0, 1) == T.ROCK and api:getParticleType(-2, 0) == -1)
        assert(api:isInside(3, 2) and not api:isInside(4, 0) and not api:isInside(0, -2))
        assert(api:isEmpty(1, 0) and not api:isEmpty(0, 1) and not api:isEmpty(-2, 0))
        assert(api:check_neighbour_multiple(0, 1, {1, T.NOTHING, T.ROCK}))
        assert(api:check_neighbour_multi(0, 1, {1, 1, 1, 1, T.ROCK}))
        assert(not api:check_neighbour_multi(-2, 0, {-1}) and not api:check_neighbour_multi(0, 1, {}))
        api:setNewParticleById(2, -1, T.WOOD)
        assert(api:isParticleWritten(2, -1) and not api:isParticleWritten(1, 0))
        assert(api:get(2, -1) == 1 and not api:isEmpty(2, -1))
        assert(not api:check_neighbour_multi(2, -1, {T.EMPTY, T.WOOD}))
        api:swap(-2, 0)
        api:setNewParticleById(0, -2, T.WOOD)
        api:swap(1, 0)
        assert(api.currentX == 1 and api:get(0, 0) == T.PROBE)
        local seen = {}
        for _, near in ipairs(api:get_randomized_neighbours()) do seen[near.x * 3 + near.y] = 1 end
        for _, near in ipairs(api:get_neighbours()) do assert(seen[near.x * 3 + near.y]) end
        assert(#api:get_neighbours() == 8 and not seen[0])
        """;
    SandGrid grid = grid(load(probe("addParticle('Hot rock', {r=9, g=9, b=9})", body)), 5, 4);
    grid.set(1, 2, "probe");
    grid.set(1, 1, "rock");
    grid.step();

    assertThat(grid.faults()).isEmpty();
    assertThat(List.of(grid.get(1, 2).name(), grid.get(2, 2).name(), grid.get(3, 3).name()))
        .containsExactly("air", "Probe", "wood");
    assertThat(grid.count("air")).isEqualTo(17);
  }

  @Test
  void uncheckedSwapsLoseNothing() {
    String body = "for i = 1, 3 do api:swap(math.random(-2, 2), math.random(-2, 2)) end";
    SandGrid grid = noise(grid(load(probe("", body)), 70, 40), 70, "probe", "sand", "air", "rock");
    Map<String, Integer> before = grid.counts();

    assertThat(after(30, grid).counts()).isEqualTo(before);
    assertThat(grid.faults()).isEmpty();
  }

  @Test
  void propertiesMoveWithACellAndAreFreshInANewOne() {
    String body = "if tick == 1 then api:swap(1, 0) api:setNewParticleById(2, 0, 1) end";
    SandGrid grid = grid(load(probe("", body)), 3, 1);
    grid.set(0, 0, "probe");
    grid.step();
    grid.setProperty(0, 0, Property.EXTRA, 42);
    grid.setProperty(2, 0, Property.EXTRA, 7);
    grid.setProperty(2, 0, Property.OPACITY, 7);
    grid.setProperty(2, 0, Property.COLOR_FADE, 7);
    SandGrid painted = after(1, grid(grid.materials(), 3, 1));
    painted.setProperty(0, 0, Property.COLOR_FADE, 7);
    grid.step();

    assertThat(IntStream.range(0, 3).map(x -> grid.property(x, 0, Property.EXTRA)))
        .containsExactly(0, 42, 0);
    assertThat(grid.property(2, 0, Property.OPACITY)).isEqualTo(100);
    assertThat(grid.property(2, 0, Property.COLOR_FADE))
        .isEqualTo(painted.property(2, 0, Property.COLOR_FADE));
  }

  @Test
  void aNameKeepsItsIdAndTheLastModOwnsIt() {
    String first =
        """
        if not ParticleType.MOSS then addParticle("Moss", {r=0, g=255, b=0}, function(api)
          api:setNewParticleById(0, 0, ParticleType.LATER) end) end
        addParticle("Sand", {r=255, g=0, b=0, a=255}, function() error("replaced") end)
        """;
    String second = "addParticle('sand', {r=300, g=2, b=3}) addParticle('Later', {r=0, g=0, b=0})";
    Materials materials = Mods.load(write("a.lua", first), write("b.lua", second));
    SandGrid grid = grid(materials, 2, 1);
    grid.set(0, 0, "moss");
    grid.set(1, 0, "sand");

    assertThat(after(1, grid).faults()).isEmpty();
    assertThat(grid.count("later")).isOne();
    assertThat(materials.indexOf("sand")).isEqualTo(Mods.defaultPack().indexOf("sand"));
    assertThat(materials.get("sand").color()).isEqualTo(0xFF0203);
  }

  @Test
  void randomNumbersAreEvenAndDifferBetweenCells() {
    String body =
        "if math.random(3) == 1 and math.random() < 0.5 then api:setNewParticleById(0, 0, 1) end";
    SandGrid grid = grid(load(probe("math.randomseed(os.time())", body)), 300, 200);
    grid.fill("probe");

    // Four standard deviations of the binomial.
    assertThat(after(1, grid).count("air")).isBetween(10_000 - 365, 10_000 + 365);
  }

  @Test
  void theLifeSampleFollowsConwaysRule() {
    Materials life = Mods.load(sample("life"));
    SandGrid grid = noise(grid(life, 70, 45), 70, "live", "air", "air");
    for (int tick = 0; tick < 8; tick++) {
      List<Boolean> expected =
          IntStream.range(0, 70 * 45).mapToObj(at -> lives(grid, at % 70, at / 70)).toList();
      grid.step();
      assertThat(IntStream.range(0, 70 * 45).mapToObj(at -> isLive(grid, at % 70, at / 70)))
          .isEqualTo(expected);
    }
    assertThat(life.get("air").color()).isEqualTo(Material.AIR.color());
  }

  private static boolean lives(SandGrid grid, int x, int y) {
    long block =
        IntStream.range(0, 9).filter(i -> isLive(grid, x + i % 3 - 1, y + i / 3 - 1)).count();
    return block == 3 || (block == 4 && isLive(grid, x, y));
  }

  private static boolean isLive(SandGrid grid, int x, int y) {
    boolean inside = x >= 0 && y >= 0 && x < grid.width() && y < grid.height();
    return inside && grid.get(x, y).name().equals("Live");
  }

  @Test
  void theTrialsMaterialsSinkRiseAndBoil() {
    SandGrid grid = grid(Mods.load(sample("trial")), 1, 8);
    grid.set(0, 1, "gas");
    grid.set(0, 2, "lava");
    grid.set(0, 4, "sand");
    grid.set(0, 7, "water");
    after(30, grid);

    assertThat(IntStream.of(0, 5, 6, 7).mapToObj(y -> grid.get(0, y).name()))
        .containsExactly("Gas", "Lava", "Gas", "Sand");
  }

  @Test
  void aPileOfLuaSandLeansNeitherWay() {
    SandGrid grid = grid(Mods.load(sample("trial")), 201, 100);
    grid.fill(85, 0, 31, 80, "sand");
    after(400, grid);

    assertThat(
            IntStream.range(0, 201 * 100)
                .filter(at -> grid.get(at % 201, at / 201).name().equals("Sand"))
                .map(at -> at % 201)
                .average()
                .orElseThrow())
        .isBetween(99.0, 101.0);
  }

  @Test
  void aSeedTakesRootOnNativeSandAndFlowers() {
    SandGrid grid = grid(Mods.load(sample("plant")), 40, 40);
    grid.fill(0, 35, 40, 5, "sand");
    grid.set(20, 20, "seed");
    after(250, grid);

    assertThat(grid.count("stem")).isPositive();
    assertThat(grid.count("flower")).isPositive();
  }

  @Test
  void theManualsSamplesRun() throws Exception {
    write("snow.lua", DocSamples.blocks("docs/sand-lua.md", "lua").get(0));

    assertThat(DocSamples.run("docs/sand-lua.md", folder, "dev.bustle.sand"))
        .isEqualToIgnoringNewLines("0 snow, 0 faults");
  }
}
