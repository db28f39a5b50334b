package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.Movement;
import dev.bustle.sand.Reaction;
import dev.bustle.sand.program.Definition;
import dev.bustle.support.NearMiss;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one {@code [[material]]} table. */
final class MaterialReader {
  static final List<String> KEYS =
      List.of(
          "name",
          "color",
          "second_color",
          "grain",
          "glow",
          "movement",
          "density",
          "viscosity",
          "lifetime",
          "becomes",
          "reaction");

  private static final List<String> REACTION_KEYS =
      List.of("with", "with_any_but", "becomes", "other_becomes", "chance");
  private static final List<String> MOVEMENTS =
      Arrays.stream(Movement.values()).map(way -> way.name().toLowerCase(Locale.ROOT)).toList();
  private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");

  /** The names that may be referred to, by their keys. */
  private final Map<String, String> known;

  MaterialReader(Map<String, String> known) {
    this.known = known;
  }

  /** Returns the table's material with nothing set but its name. */
  static Material blank(Section section) {
    if (!section.has("name")) {
      throw section.error("name", "this material has no name. Add a line like name = \"salt\".");
    }
    String name = Inputs.materialName(section.text("name"));
    return isAir(name) ? Material.AIR : section.checked("name", () -> Material.named(name));
  }

  Material read(Section section) {
    Material material = blank(section);
    if (section.has("color")) {
      material = material.withColor(color(section, "color"));
    }
    if (section.has("second_color")) {
      material = material.withSecondColor(color(section, "second_color"));
    }
    if (section.has("movement")) {
      material = material.withMovement(movement(section));
    }
    material = set(material, section, "grain", Material::withGrain);
    material = set(material, section, "glow", Material::withGlow);
    material = set(material, section, "density", Material::withDensity);
    material = set(material, section, "viscosity", Material::withViscosity);
    if (section.has("becomes") && !section.has("lifetime")) {
      throw section.error(
          "becomes", "becomes needs a lifetime. Add one in ticks, or move it into a reaction.");
    }
    String remains = section.has("becomes") ? name(section, "becomes") : Definition.AIR;
    material = set(material, section, "lifetime", (m, ticks) -> m.withLifetime(ticks, remains));
    for (Section reaction : section.sections("reaction", REACTION_KEYS)) {
      material = material.withReaction(reaction(reaction));
    }
    return material;
  }

  private Reaction reaction(Section section) {
    if (section.has("with") == section.has("with_any_but")) {
      throw section.error(
          "with_any_but", "a reaction needs either with or with_any_but, as in with = \"water\".");
    }
    if (!section.has("becomes") && !section.has("other_becomes")) {
      throw section.error("with", "this reaction changes nothing. Add becomes or other_becomes.");
    }
    if (section.has("with") && section.items("with").isEmpty()) {
      throw section.error("with", "with is an empty list. Name at least one material.");
    }
    Reaction reaction =
        section.has("with")
            ? Reaction.with(names(section, "with"))
            : Reaction.withAnyBut(names(section, "with_any_but"));
    if (section.has("becomes")) {
      reaction = reaction.becoming(name(section, "becomes"));
    }
    if (section.has("other_becomes")) {
      reaction = reaction.turningOtherInto(name(section, "other_becomes"));
    }
    return set(reaction, section, "chance", Reaction::withChance);
  }

  private static <T> T set(T built, Section section, String key, BiFunction<T, Double, T> setter) {
    return section.has(key)
        ? section.checked(key, () -> setter.apply(built, section.number(key)))
        : built;
  }

  private static Movement movement(Section section) {
    String written = section.text("movement").toLowerCase(Locale.ROOT);
    if (!MOVEMENTS.contains(written)) {
      throw section.error(
          "movement",
          "unknown movement %s. %s"
              .formatted(Inputs.quote(written), NearMiss.remedy(written, MOVEMENTS, "movements")));
    }
    return Movement.valueOf(written.toUpperCase(Locale.ROOT));
  }

  private static int color(Section section, String key) {
    if (section.value(key) instanceof String text) {
      Matcher hex = HEX.matcher(text.strip());
      if (hex.matches()) {
        String digits = hex.group(1);
        return Integer.parseInt(
            digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
      }
    }
    List<Object> parts = section.items(key);
    if (parts.size() == 3 && parts.stream().allMatch(p -> p instanceof Long n && n >>> 8 == 0)) {
      return parts.stream().mapToInt(p -> ((Long) p).intValue()).reduce(0, (a, b) -> a << 8 | b);
    }
    throw section.mustBe(key, "like \"#E0C080\", or red, green and blue like [224, 192, 128]");
  }

  private String name(Section section, String key) {
    return resolve(section, key, section.text(key));
  }

  private String[] names(Section section, String key) {
    List<Object> items = section.items(key);
    if (!items.stream().allMatch(String.class::isInstance)) {
      throw section.mustBe(key, "a name in quotes, or a list of them");
    }
    return items.stream().map(item -> resolve(section, key, (String) item)).toArray(String[]::new);
  }

  private String resolve(Section section, String key, String written) {
    String name = known.get(Definition.key(Inputs.materialName(written)));
    if (name == null) {
      throw section.error(
          key,
          "there is no material %s in this file or before it. %s"
              .formatted(
                  Inputs.quote(written), NearMiss.remedy(written, known.values(), "materials")));
    }
    return name;
  }

  private static boolean isAir(String name) {
    return Definition.key(name).equals(Definition.AIR);
  }
}
