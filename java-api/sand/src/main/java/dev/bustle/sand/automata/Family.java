package dev.bustle.sand.automata;

import dev.bustle.sand.Material;
import dev.bustle.sand.Materials;
import java.util.List;

/** An automaton's rule as materials, whose indices are its states. State 0 is air. */
public interface Family {
  /** Returns the rule as Golly writes it. */
  String notation();

  /** Returns how many states a pattern may use. Any later material shows as state 0. */
  int states();

  List<Material> materials();

  /** Marks the cells of a fresh grid that need a material which is no state. */
  default void prepare(byte[] cells, int width, long generation) {}

  /** Tells whether empty space comes alive, which an unbounded grid cannot hold. */
  default boolean fillsEmptySpace() {
    return false;
  }

  default Materials compile() {
    return Materials.of().with(materials());
  }
}
