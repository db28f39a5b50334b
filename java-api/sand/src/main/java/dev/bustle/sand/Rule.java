package dev.bustle.sand;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Term;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * What each cell of a material does in a tick. Immutable.
 *
 * <pre>{@code
 * Rule grow = Rule.randomly(Turns.QUARTERS,
 *     Rule.when(Condition.is(Place.UP, "water").and(Condition.chance(0.1)),
 *         Rule.become(Place.UP, "moss")));
 * }</pre>
 *
 * <p>A write outside the grid does nothing. A cell that was swapped, copied to or made runs no rule
 * for the rest of the tick. Names and limits are checked when the material joins some {@link
 * Materials}, which throws a {@link RuleException}.
 */
public sealed class Rule {
  /** Does nothing. */
  public static final Rule NOTHING = new Rule(Term.of(SAND_SEQUENCE));

  final Term term;

  private Rule(Term term) {
    this.term = term;
  }

  /** A rule that runs the first of its arms whose condition is true. */
  public static final class Choice extends Rule {
    private Choice(Term term) {
      super(term);
    }

    /** Adds an arm. */
    public Choice orWhen(Condition condition, Rule... rules) {
      return new Choice(term.adding(condition.term, all(rules)));
    }

    /** Adds what runs when no condition is true. */
    public Rule otherwise(Rule... rules) {
      return new Rule(term.adding(all(rules)));
    }
  }

  /** Runs rules one after another. */
  public static Rule sequence(Rule... rules) {
    return new Rule(all(rules));
  }

  /** Runs rules if a condition is true. */
  public static Choice when(Condition condition, Rule... rules) {
    return new Choice(Term.of(SAND_IF, condition.term, all(rules)));
  }

  /** Exchanges this cell with another. From then on, places are seen from where it has moved to. */
  public static Rule swap(Place place) {
    return new Rule(Term.of(SAND_SWAP, place.now(), 0));
  }

  /** Copies this cell, with its properties, over another. */
  public static Rule copyTo(Place place) {
    return new Rule(Term.of(SAND_COPY, place.now(), 0));
  }

  /** Makes this cell a fresh one of a material. The rule goes on. */
  public static Rule become(String material) {
    return become(Place.HERE, material);
  }

  /** Puts a fresh cell of a material at a place. */
  public static Rule become(Place place, String material) {
    return become(place, Value.material(material));
  }

  /** Puts a fresh cell of the material with this index at a place, if there is such a material. */
  public static Rule become(Place place, Value index) {
    return new Rule(Term.of(SAND_BECOME_NUMBER, place.now(), 0, index.term));
  }

  /** Sets a property of the cell at a place. It is clamped to 0 to 100, but a hue wraps. */
  public static Rule set(Place place, Property property, Value value) {
    return new Rule(Term.of(SAND_SET, place.now(), property.number, value.term));
  }

  /** Adds to a property of the cell at a place. It is clamped to 0 to 100, but a hue wraps. */
  public static Rule increase(Place place, Property property, Value amount) {
    return new Rule(Term.of(SAND_INCREASE, place.now(), property.number, amount.term));
  }

  /** Runs rules a number of times, which is worked out once. */
  public static Rule repeat(Value times, Rule... rules) {
    return new Rule(Term.of(SAND_REPEAT, times.term, all(rules)));
  }

  /** Runs rules under one turn, drawn at random. It replaces any turn that is in force. */
  public static Rule randomly(Turns turns, Rule... rules) {
    return new Rule(Term.of(SAND_RANDOM_TURN, turns.packed, turns.count, all(rules)));
  }

  /** Runs rules under each turn in order. It replaces any turn that is in force. */
  public static Rule forEach(Turns turns, Rule... rules) {
    return new Rule(Term.of(SAND_EACH_TURN, turns.packed, turns.count, all(rules)));
  }

  /** Runs rules turned clockwise in steps of 45 degrees. It replaces any turn that is in force. */
  public static Rule rotated(Value eighths, Rule... rules) {
    return new Rule(Term.of(SAND_TURN, eighths.term, all(rules)));
  }

  /** Names this rule, so that {@link RuleException#label()} can point to it. */
  public Rule withLabel(String label) {
    return new Rule(term.labelled(Objects.requireNonNull(label, "label")));
  }

  private static Term all(Rule[] rules) {
    List<Term> terms = Arrays.stream(rules).map(rule -> rule.term).toList();
    return terms.size() == 1 ? terms.get(0) : Term.of(SAND_SEQUENCE, terms.toArray(Term[]::new));
  }
}
