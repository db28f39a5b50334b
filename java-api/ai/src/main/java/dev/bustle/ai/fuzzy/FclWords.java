package dev.bustle.ai.fuzzy;

import dev.bustle.ai.Defuzzifier;
import dev.bustle.ai.FuzzyAnd;
import dev.bustle.ai.FuzzyOr;
import dev.bustle.ai.common.Hints;
import dev.bustle.ai.common.Place;
import java.util.Map;
import java.util.TreeMap;

/** What the two dialects call their operators and methods. */
final class FclWords {
  static final Map<String, FuzzyAnd> AND =
      spelt(
          Map.of(
              "MIN", FuzzyAnd.MINIMUM,
              "PROD", FuzzyAnd.PRODUCT,
              "BDIF", FuzzyAnd.BOUNDED_DIFFERENCE,
              "EPROD", FuzzyAnd.EINSTEIN_PRODUCT,
              "HPROD HAMACHER", FuzzyAnd.HAMACHER_PRODUCT,
              "DPROD DMIN", FuzzyAnd.DRASTIC_PRODUCT,
              "NMIN NIPMIN", FuzzyAnd.NILPOTENT_MINIMUM));

  static final Map<String, FuzzyOr> OR =
      spelt(
          Map.of(
              "MAX", FuzzyOr.MAXIMUM,
              "ASUM PROBOR", FuzzyOr.ALGEBRAIC_SUM,
              "BSUM", FuzzyOr.BOUNDED_SUM,
              "ESUM EINSTEIN", FuzzyOr.EINSTEIN_SUM,
              "HSUM", FuzzyOr.HAMACHER_SUM,
              "DSUM DMAX", FuzzyOr.DRASTIC_SUM,
              "NMAX NIPMAX", FuzzyOr.NILPOTENT_MAXIMUM));

  /** The standard's NSUM scales the whole sum alike, which moves no method's answer. */
  static final Map<String, FuzzyOr> ACCUMULATION = spelt(Map.of("SUM NSUM", FuzzyOr.SUM));

  static final Map<String, Defuzzifier> METHOD =
      spelt(
          Map.of(
              "COG", Defuzzifier.CENTROID,
              "COA", Defuzzifier.BISECTOR,
              "LM", Defuzzifier.SMALLEST_OF_MAXIMUM,
              "MM", Defuzzifier.MEAN_OF_MAXIMUM,
              "RM", Defuzzifier.LARGEST_OF_MAXIMUM,
              "COGS", Defuzzifier.WEIGHTED_AVERAGE,
              "COGSS", Defuzzifier.WEIGHTED_SUM));

  static {
    ACCUMULATION.putAll(OR);
  }

  private FclWords() {}

  /** Takes the next word, and returns what it stands for. */
  static <T> T choose(Tokens tokens, Map<String, T> choices, String kind) {
    Place place = tokens.place();
    String word = tokens.name("the name of the " + kind);
    T choice = choices.get(word);
    if (choice == null) {
      throw place.fault(
          "The %s %s is not supported. %s"
              .formatted(kind, Place.quote(word), Hints.among(word, choices.keySet(), kind + "s")));
    }
    return choice;
  }

  private static <T> Map<String, T> spelt(Map<String, T> bySpellings) {
    Map<String, T> byWord = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    bySpellings.forEach(
        (spellings, value) -> {
          for (String word : spellings.split(" ", -1)) {
            byWord.put(word, value);
          }
        });
    return byWord;
  }
}
