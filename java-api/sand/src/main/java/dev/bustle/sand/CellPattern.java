package dev.bustle.sand;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.bustle.sand.automata.Block;
import dev.bustle.sand.automata.Notation;
import dev.bustle.sand.automata.Rle;
import dev.bustle.sand.automata.RleReader;
import dev.bustle.sand.files.Inputs;
import dev.bustle.support.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The cells and rule of an {@link Automaton}, as Golly's RLE format holds them. Coordinates are
 * Golly's: y runs down, and a bounded grid has (0, 0) at its centre. Immutable.
 *
 * <p>A rule is written like {@code B3/S23}, {@code 345/2/4}, {@code W110}, {@code Langtons-Ant},
 * {@code Greenberg-Hastings} or {@code Contact/0.3/0.1}. Add {@code :T30,20} for a torus, or {@code
 * :P30,20} for dead edges.
 */
public final class CellPattern {
  final Rle rle;

  CellPattern(Rle rle) {
    this.rle = rle;
  }

  /**
   * Reads an RLE file.
   *
   * @throws SandFileException if it cannot be read, or is faulty
   */
  public static CellPattern load(Path file) {
    return read(file, null);
  }

  /**
   * Reads an RLE file as if its header gave another rule.
   *
   * @throws IllegalArgumentException if the rule or the file is faulty
   */
  public static CellPattern load(Path file, String rule) {
    return read(file, Notation.parse(rule));
  }

  /**
   * Reads RLE text. Without a header, as in {@code "bo$2bo$3o!"}, the rule is Life.
   *
   * @throws SandFileException if it is faulty
   */
  public static CellPattern parse(String rle) {
    return new CellPattern(RleReader.read(rle, "the pattern", null));
  }

  /**
   * Reads RLE text as if its header gave another rule.
   *
   * @throws IllegalArgumentException if the rule or the text is faulty
   */
  public static CellPattern parse(String rle, String rule) {
    return new CellPattern(RleReader.read(rle, "the pattern", Notation.parse(rule)));
  }

  /** Replaces a file with {@link #toRle()}, or leaves it as it was. */
  public void save(Path file) throws IOException {
    OutputFile.replace(file, toRle().getBytes(US_ASCII));
  }

  /** Returns RLE text, with the position and the generation in a {@code #CXRLE} line. */
  public String toRle() {
    return rle.text();
  }

  /** Returns the rule and its grid, in Golly's spelling. */
  public String rule() {
    return rle.rule().toString();
  }

  /** Returns how many generations have passed. */
  public long generation() {
    return rle.generation();
  }

  /** Returns how many cells are in a state other than 0. */
  public int population() {
    return cells().population();
  }

  /** Returns the state of any cell of the plane. */
  public int get(long x, long y) {
    return cells().get(x, y);
  }

  /** Returns the x of the leftmost cell that is not 0. */
  public long left() {
    return cells().left;
  }

  /** Returns the y of the highest cell that is not 0. */
  public long top() {
    return cells().top;
  }

  /** Returns the width of the box round the cells that are not 0. */
  public int width() {
    return cells().width;
  }

  /** Returns the height of the box round the cells that are not 0. */
  public int height() {
    return cells().height;
  }

  private Block cells() {
    return rle.cells();
  }

  private static CellPattern read(Path file, @Nullable Notation rule) {
    String text = Inputs.text(file, Inputs.MAX_GRID_MEGABYTES);
    return new CellPattern(RleReader.read(text, file.toString(), rule));
  }
}
