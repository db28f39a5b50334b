package dev.bustle.sand;

import dev.bustle.sand.program.Definition;
import dev.bustle.sand.program.Fault;
import dev.bustle.sand.program.Program;
import dev.bustle.support.NearMiss;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The materials of a grid, checked and compiled to one rule program. Each has an index, which stays
 * the same when others are added or replaced. Air's is 0. Immutable, so grids and threads may share
 * it.
 */
public final class Materials {
  /** The most materials, air included. */
  public static final int MAX_SIZE = 255;

  final Program program;
  private final List<Material> list;

  private Materials(List<Material> list) {
    if (list.size() > MAX_SIZE) {
      throw new IllegalArgumentException(
          "There would be %s materials, and the limit is %s, air included. Load fewer mods."
              .formatted(list.size(), MAX_SIZE));
    }
    this.list = list;
    try {
      program = Program.compile(list.stream().map(Material::definition).toList());
    } catch (Fault fault) {
      throw new RuleException(fault);
    }
  }

  /**
   * Returns air and these materials.
   *
   * @throws RuleException if one names a material that is not there, or breaks a limit
   */
  public static Materials of(Material... materials) {
    return new Materials(List.of(Material.AIR)).with(materials);
  }

  /** See {@link #with(Collection)}. */
  public Materials with(Material... materials) {
    return with(List.of(materials));
  }

  /**
   * Returns these materials and some more. One replaces an earlier one of its name, and takes its
   * index. Add materials that name each other in one call.
   *
   * @throws RuleException if one names a material that is not there, or breaks a limit
   */
  public Materials with(Collection<Material> materials) {
    Map<String, Material> byName = new LinkedHashMap<>();
    list.forEach(material -> byName.put(Definition.key(material.name()), material));
    materials.forEach(material -> byName.put(Definition.key(material.name()), material));
    return new Materials(List.copyOf(byName.values()));
  }

  /** Returns the materials by index. */
  public List<Material> list() {
    return list;
  }

  /** Returns how many there are, air included. */
  public int size() {
    return list.size();
  }

  /** Returns the material of a name, in any case, if there is one. */
  public Optional<Material> find(String name) {
    int index = program.numberNamed(name);
    return index < 0 ? Optional.empty() : Optional.of(list.get(index));
  }

  /**
   * Returns the material of a name, in any case.
   *
   * @throws IllegalArgumentException if there is none, with a suggestion
   */
  public Material get(String name) {
    return list.get(indexOf(name));
  }

  /**
   * Returns the index of the material of a name, in any case.
   *
   * @throws IllegalArgumentException if there is none, with a suggestion
   */
  public int indexOf(String name) {
    int index = program.numberNamed(name);
    if (index < 0) {
      List<String> names = list.stream().map(Material::name).toList();
      throw new IllegalArgumentException(
          "There is no material \"%s\". %s"
              .formatted(name, NearMiss.remedy(name, names, "materials")));
    }
    return index;
  }

  @Override
  public String toString() {
    return list.toString();
  }
}
