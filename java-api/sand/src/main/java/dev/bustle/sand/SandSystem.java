package dev.bustle.sand;

import dev.bustle.entities.Attachment;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.sand.files.SaveFormat;
import dev.bustle.support.StoredFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Objects;

/**
 * Runs a grid in a world, one tick in each update or fixed step, and makes it part of the world's
 * snapshots, files and hash.
 *
 * <pre>{@code
 * world.addSystem("sand", SandSystem.of(grid));
 * world.addSystem("swim", tick -> swimmers.reads(grid).scheduleParallel(...));
 * }</pre>
 *
 * <p>Queries that declare {@code reads(grid)} or {@code writes(grid)} are ordered with the tick.
 * The grid must run on the world's job system.
 */
public final class SandSystem implements EntitySystem {
  private final String name;
  private final SandGrid grid;

  private SandSystem(String name, SandGrid grid) {
    this.name = Objects.requireNonNull(name, "name");
    this.grid = Objects.requireNonNull(grid, "grid");
  }

  /** Returns a system whose grid is stored as "bustle.sand". */
  public static SandSystem of(SandGrid grid) {
    return of("bustle.sand", grid);
  }

  /** Returns a system whose grid is stored under a name, for a world that has several. */
  public static SandSystem of(String name, SandGrid grid) {
    return new SandSystem(name, grid);
  }

  @Override
  public void create(World world) {
    world.attach(name, new State(world, grid));
  }

  @Override
  public void update(Tick tick) {
    tick.world().schedule(grid, grid::schedule);
  }

  @Override
  public void destroy(World world) {
    world.detach(name);
  }

  /** In memory it is the grid's own snapshot, and in a file a {@code .sand} save. */
  private record State(World world, SandGrid grid) implements Attachment<SandSnapshot> {
    @Override
    public SandSnapshot snapshot() {
      return grid.snapshot();
    }

    @Override
    public void restore(SandSnapshot snapshot) {
      grid.restore(snapshot);
    }

    @Override
    public long hash() {
      return grid.hash();
    }

    @Override
    public void write(SandSnapshot snapshot, DataOutput out) throws IOException {
      StoredFormat.writeBlock(out, SaveFormat.write(SandScene.of(open(snapshot)).contents));
    }

    @Override
    public SandSnapshot read(DataInput in) throws IOException {
      SandScene scene =
          new SandScene(SaveFormat.read(StoredFormat.readBlock(in), grid.materials()));
      if (scene.width() != grid.width() || scene.height() != grid.height()) {
        throw new IOException(
            "Its grid has %s x %s cells. Restore it into a world with a grid of that size."
                .formatted(scene.width(), scene.height()));
      }
      return scene.start(world.jobs(), scene.settings().withBackend(grid.backend())).snapshot();
    }

    @Override
    public String firstDifference(SandSnapshot first, SandSnapshot second) {
      SandGrid one = open(first);
      SandGrid other = open(second);
      for (int y = 0; y < grid.height(); y++) {
        for (int x = 0; x < grid.width(); x++) {
          if (!one.get(x, y).name().equals(other.get(x, y).name())) {
            return "cell (%s, %s) is %s against %s".formatted(x, y, one.get(x, y), other.get(x, y));
          }
        }
      }
      return "the cells agree, but not their properties, the seed or the tick";
    }

    private SandGrid open(SandSnapshot snapshot) {
      SandGrid copy =
          SandGrid.create(
              world.jobs(), grid.width(), grid.height(), snapshot.materials(), grid.settings());
      copy.restore(snapshot);
      return copy;
    }
  }
}
