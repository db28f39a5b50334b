package dev.bustle.ai.fuzzy;

import static dev.bustle.ai.common.Place.quote;

import dev.bustle.ai.Defuzzifier;
import dev.bustle.ai.FuzzyOr;
import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An input or an output while it is being described. */
public final class Variable {
  public final String name;
  public final boolean isOutput;
  public @Nullable Defuzzifier method;
  public @Nullable FuzzyOr accumulation;
  public double otherwise = Double.NaN;

  final int index;
  final Place place;
  final List<Term> terms = new ArrayList<>();
  boolean keepsLast;
  double min = Double.POSITIVE_INFINITY;
  double max = Double.NEGATIVE_INFINITY;

  private final Map<String, Integer> termIndices = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private boolean rangeGiven;

  Variable(String name, boolean isOutput, int index, Place place) {
    Tokens.requireName(name, place);
    this.name = name;
    this.isOutput = isOutput;
    this.index = index;
    this.place = place;
  }

  public void add(Term term) {
    Tokens.requireName(term.name, term.place);
    if (term.shape == null && !isOutput) {
      throw term.place.fault("An input cannot have a linear term. Give it a shape.");
    }
    if (termIndices.putIfAbsent(term.name, terms.size()) != null) {
      throw term.place.fault(
          "%s has two terms named %s. Rename one.".formatted(quote(name), quote(term.name)));
    }
    terms.add(term);
  }

  public void setRange(double min, double max, Place place) {
    if (!(min < max)) {
      throw place.fault(
          "The range from %s to %s is empty. Put the lower end first.".formatted(min, max));
    }
    this.min = min;
    this.max = max;
    rangeGiven = true;
  }

  /** With no range of its own, a variable spans its terms. */
  void cover(double from, double to) {
    if (!rangeGiven) {
      min = Math.min(min, Math.min(from, to));
      max = Math.max(max, Math.max(from, to));
    }
  }

  boolean hasTerm(String term) {
    return termIndices.containsKey(term);
  }

  int termIndex(String term, Place place) {
    Integer found = termIndices.get(term);
    if (found == null) {
      throw place.fault(
          "%s has no term %s. %s"
              .formatted(
                  quote(name), quote(term), Hints.among(term, termIndices.keySet(), "terms")));
    }
    return found;
  }
}
