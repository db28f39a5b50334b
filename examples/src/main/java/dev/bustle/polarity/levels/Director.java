package dev.bustle.polarity.levels;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Commands;
import dev.bustle.entities.Entity;
import dev.bustle.entities.EntitySystem;
import dev.bustle.entities.Query0;
import dev.bustle.entities.Tick;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobRandom;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Beacon;
import dev.bustle.polarity.state.Breed;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Happening;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.polarity.state.Route;
import dev.bustle.polarity.state.Ship;
import dev.bustle.polarity.state.Stage;
import dev.bustle.polarity.state.Tags;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Plays a level's script: it sets the pace, gives the cues, and counts the checkpoints and the end.
 */
public final class Director implements EntitySystem {
  /** A beacon counts once it has scrolled to here. */
  static final float BEACON_X = 14;

  private static final float BATTLE_SPEED = 3;

  /** With no enemy about, the level hurries on. */
  private static final float CRUISING_SPEED = 7;

  private static final float ACCELERATION = 4;
  private static final float GATE_X = Arena.WIDTH - 2.5f;
  private static final int CHECKPOINT_MERCY_TICKS = 60;
  private static final int GUARD_TICKS = 6 * Arena.TICKS_PER_SECOND;
  private static final int MOST_GUARDS = 8;
  private static final int PATIENT_ROUNDS = 9;
  private static final int MOST_SENTRIES = 3;
  private static final float GUARDED_METRES = 8;
  private static final int LONG_AGO = 1000;

  private final Map<Level, List<Script.Cue>> scripts = new EnumMap<>(Level.class);
  private final World world;
  private final Query0 enemies;
  private final Query0 gates;
  private final Query0 beacons;

  public Director(World world) {
    this.world = world;
    enemies = world.query().with(Enemy.class);
    gates = world.query().with(Tags.Gate.class);
    beacons = world.query().with(Beacon.class);
  }

  /** Returns the share of the script that has played. */
  public double progress() {
    Stage stage = world.singleton(Stage.class);
    return (double) stage.cue() / cuesOf(stage).size();
  }

  @Override
  public void update(Tick tick) {
    Stage stage = world.singleton(Stage.class);
    float toGate = distanceToGate();
    setPace(stage, toGate);
    if (stage.outcome() != Outcome.RUNNING) {
      stage.afterEnd(Math.min(LONG_AGO, stage.afterEnd() + 1));
      return;
    }
    JobRandom random = JobRandom.of(stage.seed(), tick.number(), 0);
    giveCues(stage, tick.commands(), random);
    stage.waited(toGate < GUARDED_METRES ? stage.waited() + 1 : 0);
    if (stage.waited() % GUARD_TICKS == 1) {
      sendGuards(stage.waited() / GUARD_TICKS, tick.commands(), random);
    }
    beacons.entities().forEach(beacon -> pass(beacon, stage, tick.commands()));
  }

  private List<Script.Cue> cuesOf(Stage stage) {
    return scripts.computeIfAbsent(stage.level(), level -> Scripts.of(level).cues());
  }

  private float distanceToGate() {
    return gates.entities().stream()
        .map(gate -> world.get(gate, Motion.class).x() - GATE_X)
        .reduce(Float.POSITIVE_INFINITY, Math::min);
  }

  private void setPace(Stage stage, float toGate) {
    float wanted =
        switch (stage.outcome()) {
          case RUNNING -> enemies.count() > 0 ? BATTLE_SPEED : CRUISING_SPEED;
          case WON -> 3 * CRUISING_SPEED;
          case LOST -> 0;
        };
    float change = ACCELERATION * Arena.DT;
    float limit = stage.pinned() || awaitsRescue(stage) ? 0 : Math.max(0, 2 * toGate);
    stage.speed(
        Math.min(limit, stage.speed() + Arena.clamp(wanted - stage.speed(), -change, change)));
    stage.travelled(stage.travelled() + stage.speed() * Arena.DT);
  }

  /** A beacon does not go by while a ship is down. */
  private boolean awaitsRescue(Stage stage) {
    return hasWreck(stage) && beacons.entities().stream().anyMatch(this::isDue);
  }

  private boolean hasWreck(Stage stage) {
    return world.get(stage.first(), Ship.class).wrecked()
        || world.get(stage.second(), Ship.class).wrecked();
  }

  private boolean isDue(Entity beacon) {
    return !world.get(beacon, Beacon.class).passed()
        && world.get(beacon, Motion.class).x() <= BEACON_X;
  }

  private void giveCues(Stage stage, Commands commands, JobRandom random) {
    List<Script.Cue> cues = cuesOf(stage);
    stage.progress(stage.progress() + stage.speed() * Arena.DT);
    int first = stage.cue();
    while (stage.cue() < cues.size() && cues.get(stage.cue()).metres() <= stage.progress()) {
      Script.Cue cue = cues.get(stage.cue());
      // What this tick's earlier cues create cannot be counted yet.
      if (cue.waits() && (stage.cue() > first || enemies.count() > 0)) {
        stage.progress(cue.metres());
        return;
      }
      cue.deed().play(commands, Arena.ENTRY + cue.metres() - stage.progress(), random);
      stage.cue(stage.cue() + 1);
    }
  }

  /**
   * Ever longer files come while a gate is shut, and after a minute sentries, so every game ends.
   */
  private static void sendGuards(int round, Commands commands, JobRandom random) {
    boolean even = round % 2 == 0;
    Script.file(
        commands,
        random,
        Math.min(MOST_GUARDS, 3 + round),
        Breed.DRONE,
        even ? Polarity.AZURE : Polarity.AMBER,
        even ? Route.DIVE : Route.CLIMB,
        even ? 5 : -5);
    for (Polarity polarity : Polarity.values()) {
      Script.file(
          commands,
          random,
          Math.min(MOST_SENTRIES, round - PATIENT_ROUNDS),
          Breed.SENTRY,
          polarity,
          Route.ROAM,
          polarity == Polarity.AZURE ? 4 : -4);
    }
  }

  private void pass(Entity entity, Stage stage, Commands commands) {
    if (!isDue(entity) || hasWreck(stage)) {
      return;
    }
    Beacon beacon = world.get(entity, Beacon.class);
    beacon.passed(true);
    Happening.note(
        commands,
        beacon.last() ? Happening.What.VICTORY : Happening.What.CHECKPOINT,
        world.get(entity, Motion.class),
        Polarity.AZURE);
    if (beacon.last()) {
      stage.outcome(Outcome.WON);
      return;
    }
    stage.checkpoints(stage.checkpoints() + 1);
    for (int seat = 0; seat < 2; seat++) {
      Ship ship = world.get(stage.ship(seat), Ship.class);
      ship.health(Ship.HEALTH);
      ship.mercy(CHECKPOINT_MERCY_TICKS);
    }
  }
}
