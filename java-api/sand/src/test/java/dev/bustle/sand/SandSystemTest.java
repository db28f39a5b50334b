package dev.bustle.sand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Snapshot;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class SandSystemTest {
  public interface Gauge extends Component {
    int firstWet();

    void firstWet(int tick);
  }

  private final JobSystem jobs = JobSystem.create(2);
  private final World world = World.create(jobs);
  private final World other = World.create(jobs);

  @AfterEach
  void close() {
    world.close();
    other.close();
    jobs.close();
  }

  private SandGrid add(World to, SandScene scene) {
    SandGrid grid = scene.start(jobs);
    to.addSystem("sand", SandSystem.of(grid));
    return grid;
  }

  private static SandScene volcano() {
    return SandScene.volcano(Mods.defaultPack(), 96, 54);
  }

  private static long run(World world, int updates) {
    for (int i = 0; i < updates; i++) {
      world.update(1 / 60f);
    }
    return world.hash();
  }

  @Test
  void aLaterSystemSeesThisUpdatesTick() {
    SandGrid grid = add(world, SandScene.parse("w water\n---\nw\n.\n.\n.", Mods.defaultPack()));
    Entity gauge = world.create(Gauge.class);
    var gauges = world.query().write(Gauge.class).reads(grid);
    world.addSystem(
        "measure",
        tick ->
            gauges.scheduleParallel(
                g -> {
                  if (g.firstWet() == 0 && grid.get(0, 3).name().equals("water")) {
                    g.firstWet((int) grid.ticks());
                  }
                }));

    run(world, 6);

    assertThat(world.get(gauge, Gauge.class).firstWet()).isEqualTo(3);
  }

  @Test
  void theGridIsRolledBackAndSavedWithTheWorld(@TempDir Path folder) throws IOException {
    add(world, volcano());
    run(world, 20);
    Snapshot early = world.snapshot();
    early.save(folder.resolve("world"));
    long later = run(world, 20);
    add(other, SandScene.blank(Mods.defaultPack(), 96, 54));

    world.restore(early);
    other.restore(Snapshot.load(folder.resolve("world")));

    assertThat(run(world, 20)).isEqualTo(later);
    assertThat(run(other, 20)).isEqualTo(later);
  }

  @Test
  void oneCellChangesTheHashAndIsNamed() {
    add(world, volcano());
    SandGrid grid = add(other, volcano());
    assertThat(other.hash()).isEqualTo(world.hash());

    grid.set(3, 1, "ice");

    assertThat(other.hash()).isNotEqualTo(world.hash());
    assertThat(world.firstDifference(other).orElseThrow().toString())
        .contains("cell (3, 1) is air against ice");
  }

  @Test
  void aGridOfAnotherSizeIsRefused() {
    add(world, volcano());
    add(other, SandScene.blank(Mods.defaultPack(), 8, 8));
    long before = other.hash();

    assertThatThrownBy(() -> other.restore(world.snapshot())).hasMessageContaining("96 x 54");
    assertThat(other.hash()).isEqualTo(before);
  }
}
