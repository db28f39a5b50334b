package dev.bustle.sand;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Term;
import java.util.List;

/** A test that a {@link Rule} makes for a cell. {@link Value} has the comparisons. Immutable. */
public final class Condition {
  /** Always true. */
  public static final Condition ALWAYS = new Condition(Term.of(SAND_ALL));

  /** Never true. */
  public static final Condition NEVER = new Condition(Term.of(SAND_ANY));

  final Term term;

  Condition(Term term) {
    this.term = term;
  }

  /** Tests that the cell at a place is one of these materials. */
  public static Condition is(Place place, String... materials) {
    return new Condition(
        Term.of(place.atStart ? SAND_WAS : SAND_IS, place.number, 0).naming(List.of(materials)));
  }

  /** Tests that a place is outside the grid. */
  public static Condition isOutside(Place place) {
    return is(place, Term.OUTSIDE);
  }

  /** Tests that any of the eight neighbours is one of these materials. */
  public static Condition touching(String... materials) {
    return Value.count(Neighbours.EIGHT, materials).isAbove(0);
  }

  /** Is true with a probability from 0 to 1, in steps of 2<sup>-24</sup>. */
  public static Condition chance(double probability) {
    return new Condition(Term.chance(Limits.share("chance", probability)));
  }

  /** Is true once in so many times, on average. With 1 or less it always is. */
  public static Condition oneIn(Value times) {
    return new Condition(Term.of(SAND_ONE_IN, times.term));
  }

  /**
   * Is true on the ticks whose number, from 0, is a multiple of this. With 0 or less it never is.
   */
  public static Condition every(Value ticks) {
    return new Condition(Term.of(SAND_EVERY, ticks.term));
  }

  /**
   * Is true on the ticks whose number, from 0, is a multiple of this. With 0 or less it never is.
   */
  public static Condition every(int ticks) {
    return every(Value.of(ticks));
  }

  /** Tests that a condition is false. */
  public static Condition not(Condition condition) {
    return new Condition(Term.of(SAND_NOT, condition.term));
  }

  /** Tests that both are true. */
  public Condition and(Condition other) {
    return new Condition(term.joined(SAND_ALL, other.term));
  }

  /** Tests that either is true. */
  public Condition or(Condition other) {
    return new Condition(term.joined(SAND_ANY, other.term));
  }
}
