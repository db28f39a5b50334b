package dev.bustle.sand.blocks.compiler;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import dev.bustle.sand.Rule;
import dev.bustle.sand.RuleException;
import dev.bustle.sand.blocks.BlockProblem;
import dev.bustle.sand.engine.Internals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles the entries of one save. A material with a faulty block does nothing. */
public final class SaveCompiler {
  private final List<Entry> entries;
  private final Roster roster;
  private final List<Review> reviews = new ArrayList<>();

  /** Each material with its colours and no rule. */
  private final List<Material> idle = new ArrayList<>();

  private final List<Material> running = new ArrayList<>();

  public SaveCompiler(List<Entry> entries) {
    this.entries = entries;
    roster = new Roster(entries);
    for (int index = 0; index < entries.size(); index++) {
      Block base = entries.get(index).base();
      Review review = new Review(index);
      Material material =
          index == 0
              ? Looks.air(base, review)
              : Looks.coloured(Material.named(name(index)), base, idle.get(0).color(), review);
      Rule rule = new Statements(roster.names, review).in(base, "THEN").orElse(Rule.NOTHING);
      reviews.add(review);
      idle.add(material);
      // Blocks count materials by their positions in the save, whatever was loaded before it.
      running.add(Internals.numbered(material.withRule(rule), roster.names));
    }
  }

  /** Returns earlier materials with the save's added, and finds the problems that are left. */
  public Materials addTo(Materials earlier) {
    if (faults().isEmpty()) {
      try {
        return earlier.with(running);
      } catch (RuleException firstFault) {
        return addOneByOne(earlier);
      }
    }
    return addOneByOne(earlier);
  }

  public List<BlockProblem> problems() {
    return Stream.concat(roster.problems.stream(), faults().stream())
        .sorted(Comparator.comparingInt(BlockProblem::material))
        .toList();
  }

  /** Returns the problems that keep a material from running. */
  List<BlockProblem> faults() {
    return reviews.stream().flatMap(review -> review.problems().stream()).toList();
  }

  String name(int index) {
    return roster.names.get(index);
  }

  /** The engine stops at its first fault, so each rule is tried among materials that have none. */
  private Materials addOneByOne(Materials earlier) {
    Materials quiet = Materials.of().with(idle);
    return earlier.with(
        IntStream.range(0, entries.size())
            .mapToObj(index -> (isSound(index, quiet) ? running : idle).get(index))
            .toList());
  }

  private boolean isSound(int index, Materials quiet) {
    Review review = reviews.get(index);
    try {
      quiet.with(running.get(index));
    } catch (RuleException e) {
      review.refuse(e.label().orElse(entries.get(index).base().id()), e.problem());
    }
    return review.problems().isEmpty();
  }
}
