package dev.bustle.polarity.rules;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.Query0;
import dev.bustle.entities.SystemGroup;
import dev.bustle.entities.World;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beam;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Socket;
import dev.bustle.polarity.state.Tags;

/** Drags cores behind the ships that hold them, seats them in their sockets, and opens the gate. */
public final class Towing {
  /** A tether pulls once it is longer than this. */
  public static final float SLACK = 3;

  /** The share of the excess that is taken in each tick. */
  private static final float STIFFNESS = 0.12f;

  /** A core is heavy, so a ship that runs ahead draws the tether long. */
  private static final float TOP_SPEED = 4.5f;

  private final World world;
  private final Query0 cores;
  private final Query0 beams;
  private final Query0 gates;
  private final Query0 sockets;

  private Towing(World world) {
    this.world = world;
    cores = world.query().with(Core.class);
    beams = world.query().with(Beam.class);
    gates = world.query().with(Tags.Gate.class);
    sockets = world.query().with(Socket.class);
  }

  public static void addTo(World world, SystemGroup group) {
    Towing towing = new Towing(world);
    group.addSystem("tow", tick -> towing.cores.entities().forEach(towing::tow));
  }

  private void tow(Entity entity) {
    Core core = world.get(entity, Core.class);
    Motion at = world.get(entity, Motion.class);
    core.held(false);
    if (core.seated()) {
      return;
    }
    for (Entity holder : beams.entities()) {
      Beam beam = world.get(holder, Beam.class);
      if (beam.on() && beam.to().equals(entity)) {
        core.held(true);
        pull(at, world.get(beam.from(), Motion.class));
      }
    }
    if (world.isAlive(core.socket())
        && at.distanceTo(world.get(core.socket(), Motion.class)) <= Socket.PULL) {
      seat(core, at);
    }
  }

  private static void pull(Motion core, Motion ship) {
    float length = core.distanceTo(ship);
    if (length > SLACK) {
      float share = Math.min(STIFFNESS * (length - SLACK), TOP_SPEED * Arena.DT) / length;
      float dx = share * (ship.x() - core.x());
      float dy = share * (ship.y() - core.y());
      core.moveTo(core.x() + dx, core.y() + dy, 0)
          .setVelocity(core.vx() + dx / Arena.DT, core.vy() + dy / Arena.DT, 0);
    }
  }

  private void seat(Core core, Motion at) {
    Motion place = world.get(core.socket(), Motion.class);
    at.moveTo(place.x(), place.y(), 0);
    core.seated(true);
    core.held(false);
    world.get(core.socket(), Socket.class).filled(true);
    Commands commands = world.commands();
    Happening.note(commands, Happening.What.SEATED, at, core.polarity());
    if (sockets.entities().stream().allMatch(socket -> world.get(socket, Socket.class).filled())) {
      for (Entity gate : gates.entities()) {
        Happening.note(
            commands, Happening.What.GATE_OPEN, world.get(gate, Motion.class), core.polarity());
        commands.destroy(gate);
      }
    }
  }
}
