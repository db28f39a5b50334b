package dev.bustle.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bustle.entities.Component;
import dev.bustle.entities.Entity;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A world that takes plugins from a folder. */
abstract class InAHost {
  public interface Cell extends Component {
    int value();

    void value(int value);
  }

  @TempDir Path folder;
  final JobSystem jobs = JobSystem.create(2);
  final World world = World.create(jobs);
  final Entity cell = world.create(Cell.class);
  final List<String> faults = new ArrayList<>();
  Materials materials = Mods.defaultPack();
  final PluginSettings settings =
      PluginSettings.defaults()
          .withWorld(world)
          .withMaterials(added -> materials = materials.with(added))
          .withListener(
              event -> {
                if (event.kind() == PluginEvent.Kind.FAULT) {
                  faults.add(event.message());
                }
              });
  final Plugins plugins = Plugins.create(settings);
  private long saves;

  @AfterEach
  void close() {
    plugins.close();
    world.close();
    jobs.close();
  }

  /** Writes in place, as a linker may, and later each time than a coarse clock would say. */
  Path save(String name, byte[] bytes) throws IOException {
    return Files.setLastModifiedTime(
        Files.write(folder.resolve(name), bytes), FileTime.fromMillis(1000 * ++saves));
  }

  int update() {
    world.update(1 / 60f);
    return world.get(cell, Cell.class).value();
  }

  void assertRefused(Path file, String... causes) {
    List<PluginStatus> before = plugins.list();
    assertThatThrownBy(() -> plugins.load(file))
        .isInstanceOf(PluginException.class)
        .hasMessageContainingAll(causes);
    assertThat(plugins.list()).isEqualTo(before);
  }

  static void assertMisuse(Runnable call, String... causes) {
    assertThatThrownBy(call::run)
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll(causes);
  }
}
