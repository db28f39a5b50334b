package dev.bustle.ai;

import dev.bustle.ai.common.Place;
import dev.bustle.ai.fuzzy.Draft;
import dev.bustle.ai.fuzzy.RuleBlock;
import dev.bustle.ai.fuzzy.Term;
import dev.bustle.ai.fuzzy.Variable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@link FuzzyRules} in Java. Terms and options apply to the latest input or output. Names
 * are single words, in any letter case. A builder belongs to one thread.
 *
 * <pre>{@code
 * FuzzyRules.builder()
 *     .input("distance").term("near", Membership.ramp(10, 2))
 *     .output("fear").constant("high", 1).constant("low", 0)
 *     .rule("if distance is very near then fear is high")
 *     .rule("if distance is not near then fear is low")
 *     .build();
 * }</pre>
 */
public final class FuzzyBuilder {
  private final Draft draft = new Draft();
  private final RuleBlock rules = draft.addBlock();
  private @Nullable Variable latest;

  FuzzyBuilder() {}

  /** Adds an input. */
  public FuzzyBuilder input(String name) {
    latest = draft.declare(name, false, Place.CODE);
    return this;
  }

  /** Adds a Mamdani output, whose terms are shapes within this range. */
  public FuzzyBuilder output(String name, double min, double max) {
    output(name);
    latestOutput().setRange(min, max, Place.CODE);
    return this;
  }

  /** Adds a Sugeno output, whose terms are {@link #constant} or {@link #linear}. */
  public FuzzyBuilder output(String name) {
    latest = draft.declare(name, true, Place.CODE);
    return this;
  }

  /** Adds a term with a shape. */
  public FuzzyBuilder term(String name, Membership shape) {
    latest().add(Term.shaped(name, Objects.requireNonNull(shape, "shape"), Place.CODE));
    return this;
  }

  /** Adds a Sugeno term that is one number. */
  public FuzzyBuilder constant(String name, double value) {
    latestOutput().add(Term.constant(name, value, Place.CODE));
    return this;
  }

  /** Adds a Sugeno term: a coefficient for each input in order, then optionally a constant. */
  public FuzzyBuilder linear(String name, double... coefficients) {
    latestOutput().add(Term.linear(name, coefficients, Place.CODE));
    return this;
  }

  /** Sets the output's method. The default is the centroid, or for Sugeno the weighted average. */
  public FuzzyBuilder defuzzifier(Defuzzifier method) {
    latestOutput().method = Objects.requireNonNull(method, "method");
    return this;
  }

  /**
   * Sets how the output's conclusions add up. The default is the maximum, or for Sugeno the sum.
   */
  public FuzzyBuilder accumulation(FuzzyOr accumulation) {
    latestOutput().accumulation = Objects.requireNonNull(accumulation, "accumulation");
    return this;
  }

  /** Sets the output's value for when no rule applies. The default is NaN. */
  public FuzzyBuilder otherwise(double value) {
    latestOutput().otherwise = value;
    return this;
  }

  /** Sets what "and" and "or" mean in every rule. The default is the minimum and the maximum. */
  public FuzzyBuilder logic(FuzzyAnd and, FuzzyOr or) {
    Objects.requireNonNull(and, "and");
    if (Objects.requireNonNull(or, "or") == FuzzyOr.SUM) {
      throw new IllegalArgumentException("SUM may pass 1, so it is no \"or\". Use BOUNDED_SUM.");
    }
    rules.and = and;
    rules.or = or;
    return this;
  }

  /** Sets how a rule's degree shapes its term. The default, the minimum, cuts the top off. */
  public FuzzyBuilder activation(FuzzyAnd activation) {
    rules.activation = Objects.requireNonNull(activation, "activation");
    return this;
  }

  /**
   * Adds a rule, such as {@code if a is very low and (b is high or c is not near) then x is slow, y
   * is left with 0.5}. The hedges are not, very, somewhat, extremely, seldom and any.
   */
  public FuzzyBuilder rule(String text) {
    rules.add(text);
    return this;
  }

  /**
   * Returns the rules.
   *
   * @throws IllegalArgumentException if a rule is faulty, or names something that was not added
   */
  public FuzzyRules build() {
    return new FuzzyRules(draft.compile(Place.CODE));
  }

  private Variable latest() {
    if (latest == null) {
      throw new IllegalStateException("There is no variable yet. Call input or output first.");
    }
    return latest;
  }

  private Variable latestOutput() {
    if (!latest().isOutput) {
      throw new IllegalStateException(
          "\"" + latest().name + "\" is an input, and this is for outputs. Call output first.");
    }
    return latest();
  }
}
