package dev.bustle.sand.gpu.glsl;

import static dev.bustle.bindings.Core.*;
import static java.util.Map.entry;

import dev.bustle.sand.program.Move;
import java.util.Map;

/** The constants that the shaders take from the host. Reflection would load the native core. */
final class Constants {
  static final Map<String, Integer> BY_NAME =
      Map.ofEntries(
          entry("TABLES_BINDING", Bindings.TABLES),
          entry("START_BINDING", Bindings.START),
          entry("ACTIONS_BINDING", Bindings.ACTIONS),
          entry("PLANES_BINDING", Bindings.PLANES),
          entry("MOVES", Move.ALL.size()),
          entry("CERTAIN_MOVE", Move.CERTAIN),
          entry("SAND_ALIGN", SAND_ALIGN),
          entry("SAND_ANYWHERE", SAND_ANYWHERE),
          entry("SAND_CODE_OF", SAND_CODE_OF),
          entry("SAND_COLOUR_OF", SAND_COLOUR_OF),
          entry("SAND_COLUMNS_SALT", SAND_COLUMNS_SALT),
          entry("SAND_DONE", SAND_DONE),
          entry("SAND_DRIFT_SALT", SAND_DRIFT_SALT),
          entry("SAND_FADED_OF", SAND_FADED_OF),
          entry("SAND_FALLS", SAND_FALLS),
          entry("SAND_FALL_SET_OF", SAND_FALL_SET_OF),
          entry("SAND_FLUID", SAND_FLUID),
          entry("SAND_FRESH_SALT", SAND_FRESH_SALT),
          entry("SAND_FULL", SAND_FULL),
          entry("SAND_HOISTED", SAND_HOISTED),
          entry("SAND_IN_LOCKSTEP", SAND_IN_LOCKSTEP),
          entry("SAND_LATTICE_OF", SAND_LATTICE_OF),
          entry("SAND_LOCKSTEP_OF", SAND_LOCKSTEP_OF),
          entry("SAND_MARKS", SAND_MARKS),
          entry("SAND_MAX_SIDE", SAND_MAX_SIDE),
          entry("SAND_MIRROR_SALT", SAND_MIRROR_SALT),
          entry("SAND_MOVED", SAND_MOVED),
          entry("SAND_NUMBER_OF", SAND_NUMBER_OF),
          entry("SAND_OFFSETS", SAND_OFFSETS),
          entry("SAND_ON_LATTICE", SAND_ON_LATTICE),
          entry("SAND_OUTSIDE", SAND_OUTSIDE),
          entry("SAND_PARTNER_SALT", SAND_PARTNER_SALT),
          entry("SAND_PHASE_SALT", SAND_PHASE_SALT),
          entry("SAND_REACH", SAND_REACH),
          entry("SAND_ROLL_SALT", SAND_ROLL_SALT),
          entry("SAND_TRAITS_OF", SAND_TRAITS_OF),
          entry("SAND_TURNS", SAND_TURNS));

  private Constants() {}
}
