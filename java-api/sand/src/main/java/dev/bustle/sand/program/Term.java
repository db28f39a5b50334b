package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.SAND_CHANCE;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A part of a rule as the builder makes it: a {@link Node} whose materials are still names. Terms
 * may share children, so never print, hash or compare one.
 */
public record Term(
    int op, int a, int b, List<String> names, List<Term> children, @Nullable String label) {
  /** Stands for the edge of the grid among names. No material can have it. */
  public static final String OUTSIDE = "\0";

  public static Term of(int op, Term... children) {
    return of(op, 0, 0, children);
  }

  public static Term of(int op, int a, int b, Term... children) {
    return new Term(op, a, b, List.of(), List.of(children), null);
  }

  public static Term chance(double probability) {
    long odds = Math.round(probability * Node.CERTAIN);
    return of(SAND_CHANCE, (int) (probability > 0 ? Math.max(odds, 1) : 0), 0);
  }

  public Term naming(List<String> materials) {
    return new Term(op, a, b, materials, children, label);
  }

  public Term labelled(@Nullable String text) {
    return new Term(op, a, b, names, children, text);
  }

  public Term adding(Term... more) {
    return new Term(
        op, a, b, names, Stream.concat(children.stream(), Stream.of(more)).toList(), label);
  }

  /** Joins two terms by an operation, flat, so that a long chain does not nest. */
  public Term joined(int by, Term other) {
    return op == by ? adding(other) : of(by, this, other);
  }
}
