package dev.bustle.ai.fuzzy;

import dev.bustle.ai.FuzzyAnd;
import dev.bustle.ai.FuzzyOr;
import dev.bustle.ai.common.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rules that share their operators. They are parsed last, so they may come before their terms. */
public final class RuleBlock {
  public @Nullable FuzzyAnd and;
  public @Nullable FuzzyOr or;
  public FuzzyAnd activation = FuzzyAnd.MINIMUM;

  final List<Tokens> rules = new ArrayList<>();
  @Nullable FuzzyOr accumulation;

  public void add(String rule) {
    rules.add(Tokens.of(rule, Place.CODE));
  }

  /** Either of "and" and "or" implies the other, as the standard asks. */
  FuzzyAnd conjunction() {
    return and != null
        ? and
        : Arrays.stream(FuzzyAnd.values())
            .filter(norm -> norm.dual() == or)
            .findFirst()
            .orElse(FuzzyAnd.MINIMUM);
  }

  FuzzyOr disjunction() {
    return or != null ? or : conjunction().dual();
  }
}
