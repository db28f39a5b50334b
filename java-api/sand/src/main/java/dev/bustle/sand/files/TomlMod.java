package dev.bustle.sand.files;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.ModFormat;
import dev.bustle.sand.RuleException;
import dev.bustle.sand.SandFileException;
import dev.bustle.sand.program.Definition;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A materials file: a version, then any number of {@code [[material]]} tables. */
public final class TomlMod implements ModFormat {
  static final int VERSION = 1;

  private static final int MAX_MEGABYTES = 4;

  @Override
  public String extension() {
    return ".toml";
  }

  @Override
  public Materials addTo(Materials earlier, Path file) {
    return parse(earlier, Inputs.text(file, MAX_MEGABYTES), file.toString());
  }

  public static Materials parse(Materials earlier, String text, String file) {
    if (text.length() > MAX_MEGABYTES << 20) {
      throw new SandFileException(file, "a mod may be " + MAX_MEGABYTES + " MB at most. Split it.");
    }
    List<Section> sections =
        Section.parse(text, file, List.of("version", "material"))
            .sections("material", MaterialReader.KEYS);
    if (sections.isEmpty()) {
      throw new SandFileException(
          file, "there are no materials in it. Start each with the line [[material]].");
    }

    // Names come first, since a material may refer to one further down.
    Map<String, String> known = new LinkedHashMap<>();
    earlier.list().forEach(material -> known.put(Definition.key(material.name()), material.name()));
    Map<String, Section> byName = new LinkedHashMap<>();
    for (Section section : sections) {
      String name = MaterialReader.blank(section).name();
      Section first = byName.put(Definition.key(name), section);
      if (first != null) {
        throw section.error(
            "name",
            "%s is already defined at line %s. Rename or remove one."
                .formatted(Inputs.quote(name), first.line()));
      }
      known.put(Definition.key(name), name);
      if (known.size() > Materials.MAX_SIZE) {
        throw section.error(
            "name",
            "the limit is %s materials, and %s were loaded before this file. Remove some."
                .formatted(Materials.MAX_SIZE, earlier.size()));
      }
    }

    List<Material> materials = sections.stream().map(new MaterialReader(known)::read).toList();
    try {
      return earlier.with(materials);
    } catch (RuleException e) {
      Section section = byName.getOrDefault(Definition.key(e.material()), sections.get(0));
      throw section.error("name", Objects.requireNonNull(e.getMessage()));
    }
  }
}
