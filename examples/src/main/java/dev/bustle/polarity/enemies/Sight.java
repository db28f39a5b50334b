package dev.bustle.polarity.enemies;

import dev.bustle.ai.Motion;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Segment;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;
import java.util.ArrayList;
import java.util.List;

/** What all enemies see in a tick. It is a copy, so their jobs share it freely. */
record Sight(List<Quarry> ships, List<Segment> beams, long seed) {
  /** A ship. */
  record Quarry(Motion at, Polarity polarity, boolean wrecked) {}

  static Sight of(World world) {
    Stage stage = world.singleton(Stage.class);
    List<Quarry> ships = new ArrayList<>();
    for (int seat = 0; seat < 2; seat++) {
      Ship ship = world.get(stage.ship(seat), Ship.class);
      ships.add(
          new Quarry(
              world.get(stage.ship(seat), Motion.class).copy(), ship.polarity(), ship.wrecked()));
    }
    Beam beam = world.get(stage.beam(), Beam.class);
    return new Sight(ships, beam.on() ? List.of(beam.segment()) : List.of(), stage.seed());
  }

  /** Returns the nearer ship that flies. */
  Quarry nearest(Motion from) {
    Quarry first = ships.get(0);
    Quarry second = ships.get(1);
    if (first.wrecked() != second.wrecked()) {
      return first.wrecked() ? second : first;
    }
    return from.distanceTo(first.at()) <= from.distanceTo(second.at()) ? first : second;
  }

  /** Returns the ship that a polarity can hurt, or the nearer where both or neither can be. */
  Quarry prey(Motion from, Polarity hunter) {
    Quarry nearest = nearest(from);
    Quarry other = ships.get(nearest.equals(ships.get(0)) ? 1 : 0);
    return nearest.polarity() == hunter && other.polarity() != hunter && !other.wrecked()
        ? other
        : nearest;
  }
}
