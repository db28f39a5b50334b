package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Material;
import dev.bustle.sand.blocks.BlockProblem;
import dev.bustle.sand.program.Definition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Gives each entry a name of its own. Blocks refer to materials by position, so a save may have
 * names that are missing or the same, but the engine goes by name.
 */
final class Roster {
  /** Leaves room for a number after the name. */
  private static final int LONGEST_STEM = Material.MAX_NAME_LENGTH - 4;

  final List<String> names = new ArrayList<>(List.of(Material.AIR.name()));
  final List<BlockProblem> problems = new ArrayList<>();

  /** Files of other kinds mean air by "Empty". */
  private final Set<String> taken = new HashSet<>(Set.of(Material.AIR.name(), "empty"));

  Roster(List<Entry> entries) {
    List<Entry> others = entries.subList(1, entries.size());
    // Good names are claimed first, so that a stand-in takes none of them.
    List<Boolean> good = others.stream().map(entry -> claim(entry.name())).toList();
    for (Entry entry : others) {
      names.add(good.get(names.size() - 1) ? entry.name() : standIn(entry));
    }
  }

  private boolean claim(String name) {
    return isUsable(name) && taken.add(Definition.key(name));
  }

  private String standIn(Entry entry) {
    String stem = entry.name().replaceAll("\\p{Cc}", " ").strip();
    stem = stem.isEmpty() ? "Material" : stem.substring(0, Math.min(stem.length(), LONGEST_STEM));
    int number = 2;
    while (!claim(stem + " " + number)) {
      number++;
    }
    String message =
        isUsable(entry.name())
            ? "The name \"%s\" is taken. Give this material another.".formatted(entry.name())
            : "Give this material a name of 1 to %s letters.".formatted(Material.MAX_NAME_LENGTH);
    problems.add(new BlockProblem(names.size(), entry.base().id(), message));
    return stem + " " + number;
  }

  private static boolean isUsable(String name) {
    return !name.isEmpty()
        && name.length() <= Material.MAX_NAME_LENGTH
        && name.chars().noneMatch(Character::isISOControl);
  }
}
