package dev.bustle.navigation.crowd;

import static dev.bustle.bindings.Core.*;

import dev.bustle.navigation.Preset;
import dev.bustle.navigation.Waypoints;
import dev.bustle.navigation.crowd.state.Gait;
import dev.bustle.navigation.crowd.state.Tape;
import dev.bustle.navigation.crowd.state.TapeReader;
import java.util.List;
import java.util.Objects;

/** The settings that decide results, and so belong to a crowd's state. */
public record Rules(
    long seed, Preset preset, Waypoints waypoints, boolean congestion, int searchBudget) {
  public static final Rules DEFAULTS = new Rules(0, Preset.GAME, Waypoints.ADAPTIVE, false, 0);

  private static final int LEAST_BUDGET = 100;
  private static final int MOST_BUDGET = 1_000_000_000;
  private static final int BASE_BUDGET = 40_000;

  // Files keep the places in these lists.
  private static final List<Preset> PRESETS = List.of(Preset.GAME, Preset.PEDESTRIAN);
  private static final List<Waypoints> MODES =
      List.of(Waypoints.ADAPTIVE, Waypoints.PROJECTED, Waypoints.SLOTS, Waypoints.CORNERS);

  public Rules {
    Objects.requireNonNull(preset, "preset");
    Objects.requireNonNull(waypoints, "waypoints");
    if (searchBudget != 0 && (searchBudget < LEAST_BUDGET || searchBudget > MOST_BUDGET)) {
      throw new IllegalArgumentException(
          "A search budget of %s is out of range. Give 100 to 1,000,000,000, or 0 for the default."
              .formatted(searchBudget));
    }
  }

  public Rules with(Waypoints mode) {
    return new Rules(seed, preset, mode, congestion, searchBudget);
  }

  public Gait gait() {
    return Gait.of(preset);
  }

  int budgetFor(int agents) {
    return searchBudget == 0 ? BASE_BUDGET + agents / 10 * 3 : searchBudget;
  }

  int flags() {
    return switch (waypoints) {
      case ADAPTIVE -> 0;
      case PROJECTED -> FLAG_PORTALS;
      case SLOTS -> FLAG_PORTALS | FLAG_SLOTS;
      case CORNERS -> FLAG_CORNERS;
    };
  }

  void write(Tape tape) {
    tape.putLong(seed).putInt(PRESETS.indexOf(preset)).putInt(MODES.indexOf(waypoints));
    tape.putBoolean(congestion).putInt(searchBudget);
  }

  static Rules read(TapeReader tape) {
    return new Rules(
        tape.anyLong(),
        PRESETS.get(tape.below(PRESETS.size(), "the preset")),
        MODES.get(tape.below(MODES.size(), "the waypoint mode")),
        tape.bool(),
        tape.anyInt());
  }
}
