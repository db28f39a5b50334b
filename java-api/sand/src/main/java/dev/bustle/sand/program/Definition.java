package dev.bustle.sand.program;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * All that the compiler is told about a material.
 *
 * @param movement the traits {@code SAND_FALLS}, {@code SAND_FLUID} and {@code SAND_ROAMS}
 * @param numbering the materials that its rule numbers first; the rest follow in their order
 */
public record Definition(
    String name,
    Look look,
    int movement,
    double density,
    double viscosity,
    List<Change> reactions,
    @Nullable Change decay,
    Term rule,
    List<String> numbering,
    @Nullable Script script) {
  public static final String AIR = "air";

  /** Returns the form in which names are compared. */
  public static String key(String name) {
    return Normalizer.normalize(name.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
  }
}
