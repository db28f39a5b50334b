package dev.bustle.sand.program;

import static dev.bustle.bindings.Core.*;

import java.util.List;
import java.util.stream.Stream;

/**
 * A part of a compiled rule. Operations are the constants of {@code sand.h}, here without their
 * {@code SAND_}. A place is turned by the turn in force, and a set is an index for {@link
 * Program#set}. A numbering is its {@link Numbering#shift}. A write to a cell outside the grid does
 * nothing.
 *
 * <pre>
 * Statements     a       b          children
 * SEQUENCE                          statements
 * IF                                test, statement, test, statement, ..., [otherwise]
 * SWAP           place                          the origin follows
 * COPY           place
 * BECOME         place   code
 * BECOME_NUMBER  place   numbering  number      nothing, if no material has that number
 * SET, INCREASE  place   property   value
 * REPEAT                            times, statement
 * EACH_TURN      turns   how many   statement   see Places.unpack
 * RANDOM_TURN    turns   how many   statement
 * TURN                              eighths, statement
 * REACT          set     the cell's new code + 256 * its partner's; OUTSIDE for no change
 *
 * Tests
 * ALL, ANY                          tests       so with none, true and false
 * NOT                               test
 * IS, WAS        place   set                    now, and as the tick began
 * CHANCE         odds                           out of CERTAIN
 * ROLL           from    how many               the cell's roll byte, less a, is below b (mod 256)
 * ONE_IN, EVERY                     value
 * LESS, EQUAL                       value, value
 * AMONG          bits               value       that bit of a is set
 *
 * Values
 * CONSTANT       value
 * MATERIAL(_WAS) place   numbering              its number, not its code
 * PROPERTY       place   property
 * COUNT(_WAS)    4 or 8  set                    see Places.neighbour
 * RANDOM, PLUS, MINUS, TIMES, DIVIDE, MODULO, DIFFERENCE    value, value
 * </pre>
 *
 * <p>Tests and values change nothing, and random numbers are hashes, so they may be worked out in
 * any order. The kernels' twins say exactly how each is drawn.
 *
 * @param salt tells this node's random numbers from others'; it owns the next three as well
 */
public record Node(int op, int a, int b, int salt, List<Node> children) {
  /** The odds of a {@code CHANCE} that is always true. */
  public static final int CERTAIN = 1 << 24;

  public Node child(int index) {
    return children.get(index);
  }

  public boolean readsStart() {
    return op == SAND_WAS || op == SAND_COUNT_WAS || op == SAND_MATERIAL_WAS;
  }

  /** Returns this node and all below it, each before its children. */
  public Stream<Node> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Node::all));
  }
}
