package dev.bustle.sand;

import dev.bustle.jobs.JobSystem;
import dev.bustle.sand.files.Contents;
import dev.bustle.sand.files.Inputs;
import dev.bustle.sand.files.PngReader;
import dev.bustle.sand.files.PngWriter;
import dev.bustle.sand.files.SaveFormat;
import dev.bustle.sand.files.TextReader;
import dev.bustle.sand.files.TextWriter;
import dev.bustle.sand.scenery.Volcano;
import dev.bustle.support.InputFile;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The cells of a grid, as a file holds them: a {@code .png} picture, {@code .scene} text, or a
 * {@code .sand} save. Only a save keeps properties, the seed and the tick. Immutable.
 *
 * <pre>{@code
 * SandGrid grid = SandScene.load(Path.of("dam.png"), Mods.defaultPack()).start(jobs);
 * grid.step();
 * SandScene.of(grid).save(Path.of("dam.sand"));
 * }</pre>
 */
public final class SandScene {
  private static final List<String> EXTENSIONS = List.of(".png", ".sand", ".scene");

  final Contents contents;

  SandScene(Contents contents) {
    this.contents = contents;
  }

  /**
   * Reads a file, in the format that its extension names. Saved cells of a material that is not
   * among those given are kept: see {@link #unknownMaterials()}.
   *
   * @throws SandFileException if the file cannot be read, or is faulty
   */
  public static SandScene load(Path file, Materials materials) {
    int limit = Inputs.MAX_GRID_MEGABYTES;
    try {
      return new SandScene(
          switch (format(file)) {
            case ".png" -> PngReader.read(InputFile.bytes(file, limit), materials);
            case ".sand" -> SaveFormat.read(InputFile.bytes(file, limit), materials);
            default -> TextReader.read(InputFile.text(file, limit), file.toString(), materials);
          });
    } catch (IOException e) {
      throw new SandFileException(file.toString(), String.valueOf(e.getMessage()));
    }
  }

  /**
   * Reads the text of a {@code .scene} file.
   *
   * @throws SandFileException if the text is faulty
   */
  public static SandScene parse(String text, Materials materials) {
    return new SandScene(TextReader.read(text, "the scene", materials));
  }

  /** Copies a grid, which no tick may own. */
  public static SandScene of(SandGrid grid) {
    ByteBuffer cells = ByteBuffer.allocate(grid.width() * grid.height());
    grid.copyCellsTo(cells.duplicate());
    Map<Property, ByteBuffer> properties = new EnumMap<>(Property.class);
    for (Property property : grid.properties()) {
      ByteBuffer plane = ByteBuffer.allocate(cells.capacity());
      grid.copyPropertyTo(property, plane.duplicate());
      properties.put(property, plane);
    }
    SandSettings settings =
        SandSettings.defaults()
            .withSeed(grid.settings().seed())
            .withTorus(grid.settings().torus())
            .withFirstTick(grid.ticks());
    return new SandScene(
        new Contents(
            grid.width(), grid.height(), grid.materials(), List.of(), cells, properties, settings));
  }

  /** Returns nothing but air. Each side is from 1 to {@link SandGrid#MAX_SIDE}. */
  public static SandScene blank(Materials materials, int width, int height) {
    Objects.requireNonNull(materials, "materials");
    checkSize(width, height);
    return new SandScene(
        Contents.fresh(width, height, materials, List.of(), new byte[width * height]));
  }

  /** Returns the shipped scene at 640 x 360. The materials must have the default pack's names. */
  public static SandScene volcano(Materials materials) {
    return volcano(materials, 640, 360);
  }

  /** Returns the shipped scene, stretched to a size. */
  public static SandScene volcano(Materials materials, int width, int height) {
    checkSize(width, height);
    return new SandScene(
        Contents.fresh(
            width, height, materials, List.of(), Volcano.draw(materials, width, height)));
  }

  /** Tells whether a file's name ends as a scene's does. */
  public static boolean isScene(Path file) {
    return EXTENSIONS.contains(Inputs.extension(file));
  }

  /**
   * Returns this scene in the middle of the floor of a larger one, with air round it.
   *
   * @throws IllegalArgumentException if it would not fit
   */
  public SandScene withSize(int width, int height) {
    checkSize(width, height);
    if (width < width() || height < height()) {
      throw new IllegalArgumentException(
          "The scene has %s x %s cells, and does not fit in %s x %s. Give at least its own size."
              .formatted(width(), height(), width, height));
    }
    Map<Property, ByteBuffer> properties = new EnumMap<>(Property.class);
    contents.properties().forEach((key, plane) -> properties.put(key, pad(plane, width, height)));
    ByteBuffer cells = pad(contents.cells(), width, height);
    return new SandScene(
        new Contents(
            width, height, materials(), unknownMaterials(), cells, properties, settings()));
  }

  /** Creates a grid of these cells. One that was saved as {@code .sand} goes on bit for bit. */
  public SandGrid start(JobSystem jobs) {
    return start(jobs, settings());
  }

  /** Creates a grid with other settings, which are usually made from {@link #settings()}. */
  public SandGrid start(JobSystem jobs, SandSettings settings) {
    SandGrid grid = SandGrid.create(jobs, width(), height(), materials(), settings);
    grid.copyCellsFrom(contents.cells().duplicate());
    contents.properties().forEach((key, plane) -> grid.copyPropertyFrom(key, plane.duplicate()));
    return grid;
  }

  /**
   * Replaces a file whole, or leaves it as it was.
   *
   * @throws SandFileException if its extension is none of the three
   */
  public void save(Path file) throws IOException {
    OutputFile.replace(
        file,
        switch (format(file)) {
          case ".png" -> PngWriter.write(contents);
          case ".sand" -> SaveFormat.write(contents);
          default -> TextWriter.write(contents);
        });
  }

  /** Returns the number of columns. */
  public int width() {
    return contents.width();
  }

  /** Returns the number of rows. */
  public int height() {
    return contents.height();
  }

  /** Returns the default settings, with the seed, tick and edges of the grid that was saved. */
  public SandSettings settings() {
    return contents.settings();
  }

  /** Returns the materials that were given, then a stand-in for each unknown one. */
  public Materials materials() {
    return contents.materials();
  }

  /**
   * Returns the names of the file's materials that were not given. Their cells keep their name and
   * colour but stay still, so a later save loses nothing.
   */
  public List<String> unknownMaterials() {
    return contents.unknown();
  }

  /** Returns a sentence for the user that names the unknown materials, if there are any. */
  public Optional<String> warning() {
    return unknownMaterials().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No loaded mod defines %s. Those cells are kept, but stay still until their mod is loaded."
                .formatted(String.join(", ", unknownMaterials())));
  }

  private ByteBuffer pad(ByteBuffer plane, int width, int height) {
    ByteBuffer padded = ByteBuffer.allocate(width * height);
    int corner = (height - height()) * width + (width - width()) / 2;
    for (int y = 0; y < height(); y++) {
      padded.put(corner + y * width, plane, y * width(), width());
    }
    return padded;
  }

  private static String format(Path file) {
    if (!isScene(file)) {
      throw new SandFileException(
          file.toString(), "a scene's name must end in .png, .sand or .scene.");
    }
    return Inputs.extension(file);
  }

  private static void checkSize(int width, int height) {
    try {
      Inputs.checkSize(width, height);
    } catch (IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
