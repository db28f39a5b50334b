package dev.bustle.sand.program;

import java.util.List;

/**
 * The numbers by which a rule knows the materials. They are the users' own, unless its file counts
 * materials in an order of its own.
 *
 * @param shift how far its two tables are from the users' in the lookup
 * @param codes by number
 */
public record Numbering(int shift, List<Integer> codes) {}
