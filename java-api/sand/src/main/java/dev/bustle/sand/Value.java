package dev.bustle.sand;

import static dev.bustle.bindings.Core.*;

import dev.bustle.sand.program.Term;
import java.util.List;

/**
 * A whole number that a {@link Rule} works out for a cell. Arithmetic is Java's on {@code int},
 * except that dividing by 0 gives 0. Immutable.
 */
public final class Value {
  final Term term;

  private Value(Term term) {
    this.term = term;
  }

  /** Returns a constant. */
  public static Value of(int number) {
    return new Value(Term.of(SAND_CONSTANT, number, 0));
  }

  /** Returns a material's index in the {@link Materials}. Air's is 0. */
  public static Value material(String name) {
    return new Value(Term.of(SAND_CONSTANT, 0, 0).naming(List.of(name)));
  }

  /** Returns the index of the material at a place, or 255 outside the grid. */
  public static Value materialAt(Place place) {
    return new Value(Term.of(place.atStart ? SAND_MATERIAL_WAS : SAND_MATERIAL, place.number, 0));
  }

  /** Returns a property of the cell at a place, or 0 outside the grid. */
  public static Value property(Place place, Property property) {
    return new Value(Term.of(SAND_PROPERTY, place.now(), property.number));
  }

  /** Returns how many of the neighbours are one of these materials. */
  public static Value count(Neighbours neighbours, String... materials) {
    return new Value(Term.of(neighbours.op, neighbours.count, 0).naming(List.of(materials)));
  }

  /** Returns a random number between two others, which are included and may be in either order. */
  public static Value random(Value one, Value other) {
    return one.combine(SAND_RANDOM, other);
  }

  /** Returns a random number between two others, which are included and may be in either order. */
  public static Value random(int one, int other) {
    return random(of(one), of(other));
  }

  /** Returns the sum. */
  public Value plus(Value other) {
    return combine(SAND_PLUS, other);
  }

  /** Returns this less the other. */
  public Value minus(Value other) {
    return combine(SAND_MINUS, other);
  }

  /** Returns the product. */
  public Value times(Value other) {
    return combine(SAND_TIMES, other);
  }

  /** Returns the quotient, rounded towards 0. */
  public Value dividedBy(Value other) {
    return combine(SAND_DIVIDE, other);
  }

  /** Returns the remainder, which has the sign of this value. */
  public Value modulo(Value other) {
    return combine(SAND_MODULO, other);
  }

  /** Returns the distance between the two. */
  public Value difference(Value other) {
    return combine(SAND_DIFFERENCE, other);
  }

  /** Tests that the two are equal. */
  public Condition is(Value other) {
    return new Condition(Term.of(SAND_EQUAL, term, other.term));
  }

  /** Tests that this is the number. */
  public Condition is(int number) {
    return is(of(number));
  }

  /** Tests that this is the smaller. */
  public Condition isBelow(Value other) {
    return new Condition(Term.of(SAND_LESS, term, other.term));
  }

  /** Tests that this is smaller than the number. */
  public Condition isBelow(int number) {
    return isBelow(of(number));
  }

  /** Tests that this is the larger. */
  public Condition isAbove(Value other) {
    return other.isBelow(this);
  }

  /** Tests that this is larger than the number. */
  public Condition isAbove(int number) {
    return isAbove(of(number));
  }

  /** Tests that this is one of some numbers, each from 0 to 31. With none, it never is. */
  public Condition isOneOf(int... numbers) {
    int bits = 0;
    for (int number : numbers) {
      if (number < 0 || number >= Integer.SIZE) {
        throw new IllegalArgumentException(
            "isOneOf takes 0 to 31, not " + number + ". Join several is(...) with or(...).");
      }
      bits |= 1 << number;
    }
    return new Condition(Term.of(SAND_AMONG, bits, 0, term));
  }

  private Value combine(int op, Value other) {
    return new Value(Term.of(op, term, other.term));
  }
}
