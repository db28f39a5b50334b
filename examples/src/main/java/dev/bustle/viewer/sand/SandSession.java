package dev.bustle.viewer.sand;

import dev.bustle.backend.Backend;
import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Mods;
import dev.bustle.sand.SandGrid;
import dev.bustle.sand.SandScene;
import dev.bustle.sand.SandSnapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The grid that a window plays with, which a scene may replace, and the mods that it has. */
public final class SandSession implements Playground {
  private final JobSystem jobs;
  private final LoadedMods mods;
  private SandGrid grid;
  private long ticks;

  /** Takes a grid, the mods that were added to the default pack for it, and what that gave. */
  public SandSession(JobSystem jobs, SandGrid grid, List<Path> mods, Materials modded) {
    this.grid = grid;
    this.jobs = jobs;
    this.mods = new LoadedMods(Mods.defaultPack(), mods, modded);
  }

  @Override
  public SandGrid grid() {
    return grid;
  }

  @Override
  public void paint(int fromX, int fromY, int toX, int toY, int radius, String material) {
    grid.paintLine(fromX, fromY, toX, toY, radius, material);
  }

  @Override
  public void clear() {
    grid.fill(Material.AIR.name());
  }

  @Override
  public Optional<String> open(Path file) {
    SandScene scene = SandScene.load(file, mods.materials());
    grid = scene.start(jobs, scene.settings().withBackend(grid.backend()));
    return scene.warning();
  }

  @Override
  public void loadMod(Path file) {
    mods.load(file, grid);
  }

  @Override
  public List<Path> mods() {
    return mods.files();
  }

  @Override
  public List<Path> editedMods() {
    return mods.edited();
  }

  @Override
  public void save(Path file) throws IOException {
    SandScene.of(grid).save(file);
  }

  @Override
  public String usualName() {
    return "world.sand";
  }

  void use(SandGrid next) {
    next.useBackend(grid.backend());
    grid = next;
  }

  @Override
  public double tickRate() {
    return 60;
  }

  /** Counts from the window's opening, whichever grids it has had. */
  @Override
  public long ticks() {
    return ticks;
  }

  @Override
  public void step() {
    grid.step();
    ticks++;
  }

  @Override
  public long hash() {
    return grid.hash();
  }

  /** Going back leaves the mods as they are now, as their files do not go back. */
  @Override
  public Runnable snapshot() {
    SandGrid then = grid;
    long thenTicks = ticks;
    SandSnapshot snapshot = grid.snapshot();
    return () -> {
      use(then);
      then.restore(snapshot);
      mods.applyTo(then);
      ticks = thenTicks;
    };
  }

  @Override
  public void useBackend(Backend backend) {
    grid.useBackend(backend);
  }
}
