package dev.bustle.sand.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bustle.sand.Material;
import dev.bustle.sand.program.Definition;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes {@code .scene} text. It has no line for the version, which makes it version 1. */
public final class TextWriter {
  private TextWriter() {}

  public static byte[] write(Contents contents) {
    StringBuilder text = new StringBuilder();
    char[] symbols = new char[contents.materials().size()];
    Set<Integer> taken = new HashSet<>();
    List<Material> present = contents.present();
    for (Material material : present) {
      int index = contents.materials().indexOf(material.name());
      symbols[index] = index == 0 ? TextReader.AIR : symbol(material, taken);
      if (index > 0) {
        text.append(symbols[index]).append(' ').append(material.name()).append('\n');
      }
    }
    text.append("---\n");
    byte[] cells = contents.cells().array();
    for (int at = 0; at < cells.length; text.append('\n')) {
      for (int end = at + contents.width(); at < end; at++) {
        text.append(symbols[cells[at] & 0xFF]);
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  /** Prefers a letter of the name. Past ASCII come the accented Latin letters. */
  private static char symbol(Material material, Set<Integer> taken) {
    String key = Definition.key(material.name());
    IntStream own =
        (key.equals("rock") ? "#" : key)
            .chars()
            .filter(c -> c == '#' || (c >= 'a' && c <= 'z'))
            .flatMap(c -> IntStream.of(c, Character.toUpperCase(c)));
    IntStream others =
        IntStream.iterate('0', c -> c + 1).filter(c -> c <= '~' || Character.isLetter(c));
    int symbol =
        IntStream.concat(own, others).filter(c -> !taken.contains(c)).findFirst().orElseThrow();
    taken.add(symbol);
    return (char) symbol;
  }
}
