package dev.bustle.sand.program;

import org.jspecify.annotations.Nullable;

/**
 * A compiled material.
 *
 * @param number its index in the user's list
 * @param traits the flags of an unmarked cell
 * @param lockstep an {@code IF} of simple tests, each path through which ends in at most one {@code
 *     REACT}, or {@code BECOME} of the cell itself
 * @param gate the highest roll byte at which the lockstep rule can do anything
 * @param partners the set of all that it reacts with
 * @param aloneFrom the lowest roll byte at which the lockstep rule may act with no partner beside
 * @param lattice any rule without {@code REACT} and {@code ROLL}
 * @param fallSet if it is {@code SAND_HOISTED}, the set through which it falls
 */
public record Behaviour(
    Definition definition,
    int number,
    int traits,
    @Nullable Node lockstep,
    int gate,
    int partners,
    int aloneFrom,
    @Nullable Node lattice,
    int fallSet) {}
