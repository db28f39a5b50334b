package dev.bustle.sand;

import dev.bustle.backend.Backend;
import dev.bustle.bindings.Core;
import dev.bustle.jobs.JobHandle;
import dev.bustle.jobs.JobSystem;
import dev.bustle.jobs.Resource;
import dev.bustle.jobs.ResourceToken;
import dev.bustle.sand.engine.Brush;
import dev.bustle.sand.engine.Internals;
import dev.bustle.sand.engine.SavedState;
import dev.bustle.sand.engine.Simulation;
import dev.bustle.sand.engine.Stepper;
import dev.bustle.sand.engine.Transfer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A grid of cells, each of one {@link Material}. Column 0 is at the left and row 0 at the top, as
 * in an image. The edge is a wall.
 *
 * <pre>{@code
 * SandGrid grid = SandGrid.create(jobs, 320, 200, materials, SandSettings.defaults());
 * grid.paintCircle(160, 40, 20, "sand");
 * while (!grid.isAsleep()) grid.step();
 * }</pre>
 *
 * <p>The same calls give the same {@link #hash()} on every backend, instruction set and number of
 * threads, with or without sleeping.
 *
 * <p>A grid is a {@link Resource}. While a tick owns it, every method but {@link #schedule}, {@link
 * #width} and {@link #height} throws {@link dev.bustle.jobs.JobSafetyException}. Any number of
 * threads or jobs may read it at once; only one at a time may change it.
 */
public final class SandGrid implements Resource {
  /** The most cells across, and down. */
  public static final int MAX_SIDE = Core.SAND_MAX_SIDE;

  static {
    Internals.provide(grid -> grid.simulation, Material::withScript, Material::withNumbering);
  }

  final Simulation simulation;
  private final ResourceToken token = Resource.of("sand grid");
  private final Stepper stepper;
  private Materials materials;
  private SandSettings settings;

  private SandGrid(
      JobSystem jobs, int width, int height, Materials materials, SandSettings settings) {
    this.materials = materials;
    this.settings = settings;
    simulation = new Simulation(width, height, materials.program, settings);
    stepper = new Stepper(Objects.requireNonNull(jobs, "jobs"), token, simulation);
  }

  /**
   * Creates a grid of air, whose ticks run on a job system. It takes a little over two bytes of
   * direct memory for each cell.
   *
   * @param width 1 to {@link #MAX_SIDE}, as is the height
   */
  public static SandGrid create(
      JobSystem jobs, int width, int height, Materials materials, SandSettings settings) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "A grid of %s x %s cells is out of range. Give each side 1 to %s."
              .formatted(width, height, MAX_SIDE));
    }
    return new SandGrid(jobs, width, height, materials, settings);
  }

  /** Schedules one tick after a dependency, which may be {@link JobHandle#NONE}. */
  public JobHandle schedule(JobHandle dependency) {
    return stepper.schedule(dependency);
  }

  /** Runs one tick, and waits for it. */
  public void step() {
    schedule(JobHandle.NONE).complete();
  }

  /** Returns the number of columns. */
  public int width() {
    return simulation.cells.width;
  }

  /** Returns the number of rows. */
  public int height() {
    return simulation.cells.height;
  }

  /** Returns how many ticks have run. */
  public long ticks() {
    token.checkRead();
    return simulation.ticks();
  }

  /** Puts a fresh cell of a material at a place. Like all painting, it does nothing outside. */
  public void set(int x, int y, String material) {
    fill(x, y, 1, 1, material);
  }

  /** Fills the whole grid with a material. */
  public void fill(String material) {
    fill(0, 0, width(), height(), material);
  }

  /** Fills a rectangle, given by its top left cell and its size. */
  public void fill(int x, int y, int width, int height, String material) {
    brush(material).rectangle(x, y, width, height);
  }

  /** Paints a disc about a cell. A radius of 0 paints just that cell. */
  public void paintCircle(int x, int y, int radius, String material) {
    paintLine(x, y, x, y, radius, material);
  }

  /** Drags a disc from one cell to another. At a radius of 0 the line is one cell thick. */
  public void paintLine(int fromX, int fromY, int toX, int toY, int radius, String material) {
    brush(material).line(fromX, fromY, toX, toY, radius);
  }

  /** Returns the material of a cell, which must be inside the grid. */
  public Material get(int x, int y) {
    return materials.list().get(reader().number(x, y));
  }

  /** Returns a property of a cell, which must be inside the grid. */
  public int property(int x, int y, Property property) {
    return reader().property(x, y, property.number);
  }

  /** Sets a property of a cell, which must be inside the grid, to a value from 0 to 100. */
  public void setProperty(int x, int y, Property property, int value) {
    writer().setProperty(x, y, property.number, value);
  }

  /** Counts the cells of a material. */
  public int count(String material) {
    return reader().counts()[materials.indexOf(material)];
  }

  /** Counts the cells of every material, by name, in the order of their indices. */
  public Map<String, Integer> counts() {
    int[] counts = reader().counts();
    Map<String, Integer> byName = new LinkedHashMap<>();
    for (int index = 0; index < materials.size(); index++) {
      byName.put(materials.list().get(index).name(), counts[index]);
    }
    return byName;
  }

  /**
   * Puts each cell's index in {@link #materials()} into a buffer as an unsigned byte, row by row
   * from the top. The buffer's position moves on.
   */
  public void copyCellsTo(ByteBuffer buffer) {
    reader().copyCellsTo(buffer);
  }

  /** Makes every cell a fresh one, from a buffer as {@link #copyCellsTo} writes it. */
  public void copyCellsFrom(ByteBuffer buffer) {
    writer().copyCellsFrom(buffer);
  }

  /** Returns the properties that cells store, because a material uses them or they were set. */
  public List<Property> properties() {
    token.checkRead();
    return Arrays.stream(Property.values())
        .filter(property -> simulation.cells.has(Core.SAND_DATA + property.number))
        .toList();
  }

  /** Puts a property of each cell into a buffer, in the order of {@link #copyCellsTo}. */
  public void copyPropertyTo(Property property, ByteBuffer buffer) {
    reader().copyPropertyTo(property.number, buffer);
  }

  /** Sets a property of every cell, from a buffer as {@link #copyPropertyTo} writes it. */
  public void copyPropertyFrom(Property property, ByteBuffer buffer) {
    writer().copyPropertyFrom(property.number, buffer);
  }

  /** Returns the chunks, of at most 32 x 32 cells, that the next tick will look at. */
  public List<Region> awakeChunks() {
    token.checkRead();
    List<Region> awake = new ArrayList<>();
    simulation.chunks.listAwake(
        (x, y, width, height) -> awake.add(new Region(x, y, width, height)));
    return awake;
  }

  /** Returns whether no tick can change anything until the grid is edited. */
  public boolean isAsleep() {
    token.checkRead();
    return simulation.isAsleep();
  }

  /**
   * Returns why each stopped mod was stopped, oldest first. A Lua mod that throws or runs away is
   * stopped, and its cells stay still until it is loaded again or an earlier snapshot is restored.
   */
  public List<ModFault> faults() {
    token.checkRead();
    return simulation.faults();
  }

  /** Returns a hash of the whole state. Hashes can be compared within one release. */
  public long hash() {
    token.checkRead();
    return SavedState.hash(simulation);
  }

  /** Copies the state. */
  public SandSnapshot snapshot() {
    token.checkRead();
    return new SandSnapshot(new SavedState(simulation), materials);
  }

  /**
   * Returns to a snapshot, from which the run goes on bit for bit. Its materials, seed and edges
   * come with it.
   *
   * @throws IllegalArgumentException if it was taken of a grid of another size
   */
  public void restore(SandSnapshot snapshot) {
    token.checkWrite();
    snapshot.state.restoreInto(simulation);
    materials = snapshot.materials();
    settings = settings.withSeed(simulation.seed()).withTorus(simulation.cells.isTorus());
  }

  /** Returns the materials. */
  public Materials materials() {
    token.checkRead();
    return materials;
  }

  /**
   * Changes the materials. Each cell keeps its properties and takes the material of its name, or
   * becomes air if there is none.
   */
  public void useMaterials(Materials materials) {
    token.checkWrite();
    simulation.use(materials.program);
    this.materials = materials;
  }

  /** Returns the settings, with the seed and the backend that are now in use. */
  public SandSettings settings() {
    token.checkRead();
    return settings;
  }

  /** Returns what runs the kernels. */
  public Backend backend() {
    return settings().backend();
  }

  /** Changes what runs the kernels, from the next tick on. The results stay the same. */
  public void useBackend(Backend backend) {
    token.checkWrite();
    settings = settings.withBackend(backend);
    simulation.use(backend);
  }

  @Override
  public ResourceToken token() {
    return token;
  }

  private Brush brush(String material) {
    token.checkWrite();
    return new Brush(simulation, materials.program.codeOf(materials.indexOf(material)));
  }

  private Transfer reader() {
    token.checkRead();
    return new Transfer(simulation);
  }

  private Transfer writer() {
    token.checkWrite();
    return new Transfer(simulation);
  }
}
