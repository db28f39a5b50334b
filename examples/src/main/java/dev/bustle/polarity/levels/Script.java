package dev.bustle.polarity.levels;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.jobs.JobRandom;
import dev.bustle.polarity.enemies.Hangar;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beacon;
import dev.bustle.polarity.state.Block;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Core;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Route;
import dev.bustle.polarity.state.Socket;
import dev.bustle.polarity.state.Tags;
import java.util.ArrayList;
import java.util.List;

/** A level as a list of cues, written in the order in which they scroll in. */
final class Script {
  /** Creates things whose left edge is at an x. */
  interface Deed {
    void play(Commands commands, float x, JobRandom random);
  }

  /**
   * A deed that is due at some metres into the script. One that {@code waits} is due once no enemy
   * is left.
   */
  record Cue(float metres, boolean waits, Deed deed) {}

  private static final int FILE_TICKS = 22;

  /** A wall reaches this far past the edge of the arena, so nothing is pushed out behind it. */
  private static final float FOOTING = 4;

  /** From a gate's cores to its sockets, and from there to the gate. */
  private static final float HAUL = 12;

  private static final float FORECOURT = 5;

  private final List<Cue> cues = new ArrayList<>();
  private float metres;

  List<Cue> cues() {
    return List.copyOf(cues);
  }

  /** Lets some metres scroll by. */
  Script on(float further) {
    metres += further;
    return this;
  }

  /** Holds the script until every enemy is dead or gone. */
  Script stand() {
    cues.add(new Cue(metres, true, (commands, x, random) -> {}));
    return this;
  }

  /** Sends enemies along a route, one after another. */
  Script file(int count, Breed breed, Polarity polarity, Route route, float lane) {
    return cue(
        (commands, x, random) -> file(commands, random, count, breed, polarity, route, lane));
  }

  static void file(
      Commands commands,
      JobRandom random,
      int count,
      Breed breed,
      Polarity polarity,
      Route route,
      float lane) {
    for (int i = 0; i < count; i++) {
      Enemy enemy =
          commands.add(Hangar.launch(commands, breed, polarity, Arena.ENTRY, lane), Enemy.class);
      enemy.route(route);
      enemy.age(-i * FILE_TICKS * (breed == Breed.DRONE ? 1 : 3));
      enemy.charge(random.nextFloat(0, 0.7f));
    }
  }

  Script drones(int count, Polarity polarity, Route route, float lane) {
    return file(count, Breed.DRONE, polarity, route, lane);
  }

  /** Sends one enemy, which has a post ahead of the ships. */
  Script one(Breed breed, Polarity polarity, float lane) {
    return file(1, breed, polarity, Route.PICKET, lane);
  }

  Script flock(int birds, Polarity polarity, float lane) {
    return cue(
        (commands, x, random) -> {
          for (int i = 0; i < birds; i++) {
            Hangar.launch(
                commands,
                Breed.BIRD,
                polarity,
                Arena.ENTRY + random.nextFloat(0, 6),
                lane + random.nextFloat(-2.5f, 2.5f));
          }
        });
  }

  Script boss() {
    return cue(
        (commands, x, random) ->
            Hangar.launch(commands, Breed.BOSS, Polarity.AMBER, Arena.ENTRY + 4, 0));
  }

  Script ceiling(float length, float depth) {
    return wall(length, depth, 1);
  }

  Script floor(float length, float depth) {
    return wall(length, depth, -1);
  }

  Script tunnel(float length, float depth) {
    return ceiling(length, depth).floor(length, depth);
  }

  Script rock(float y, float radius) {
    return cue((commands, x, random) -> block(commands, x, y, radius, radius, true));
  }

  /** Leaves a core adrift, to be swung at enemies. */
  Script core(Polarity polarity, float y) {
    return cue((commands, x, random) -> core(commands, polarity, x, y));
  }

  /** Bars the way with a gate, which opens once a core of each given polarity is in its socket. */
  Script gate(Polarity... cores) {
    return cue((commands, x, random) -> {
          for (int i = 0; i < cores.length; i++) {
            float side = i == 0 ? 1 : -1;
            Entity socket = scrolling(commands, Socket.class, x + HAUL, 3.5f * side);
            commands.add(socket, Socket.class).polarity(cores[i]);
            core(commands, cores[i], x, -4 * side).socket(socket);
          }
          Entity gate = block(commands, x + HAUL + FORECOURT, 0, 0.5f, Arena.TOP + FOOTING, false);
          commands.add(gate, Tags.Gate.class);
        })
        .on(HAUL - 2)
        .tunnel(FORECOURT + 6, 1.5f)
        .on(FORECOURT + 14);
  }

  /** Waits for the enemies to be gone, and sends a checkpoint. */
  Script checkpoint() {
    return stand().beacon(false).on(Arena.ENTRY - Director.BEACON_X + 1);
  }

  Script end() {
    return stand().beacon(true);
  }

  private Script beacon(boolean last) {
    return cue(
        (commands, x, random) ->
            commands.add(scrolling(commands, Beacon.class, x, 0), Beacon.class).last(last));
  }

  private Script wall(float length, float depth, int side) {
    float halfHeight = (depth + FOOTING) / 2;
    return cue(
        (commands, x, random) ->
            block(
                commands,
                x,
                side * (Arena.TOP - depth + halfHeight),
                length / 2,
                halfHeight,
                false));
  }

  private Script cue(Deed deed) {
    cues.add(new Cue(metres, false, deed));
    return this;
  }

  private static Core core(Commands commands, Polarity polarity, float x, float y) {
    Core core = commands.add(scrolling(commands, Core.class, x, y), Core.class);
    core.polarity(polarity);
    return core;
  }

  private static Entity block(
      Commands commands, float left, float y, float halfWidth, float halfHeight, boolean round) {
    Entity entity = scrolling(commands, Block.class, left + halfWidth, y);
    Block block = commands.add(entity, Block.class);
    block.halfWidth(halfWidth);
    block.halfHeight(halfHeight);
    block.round(round);
    return entity;
  }

  private static Entity scrolling(Commands commands, Class<?> component, float x, float y) {
    Entity entity = commands.create(component, Motion.class, Tags.Scrolling.class);
    commands.add(entity, Motion.class).moveTo(x, y, 0);
    return entity;
  }
}
