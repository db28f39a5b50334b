package dev.bustle.polarity;

import dev.bustle.polarity.bots.Bots;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game with its pilots. Each tick's move comes from people and bots, or from a recording. */
public final class Session {
  private final Game game;
  private final Bots bots;
  private final boolean[] isBot = new boolean[2];
  private final @Nullable Recording replay;
  private @Nullable Recording recording;
  private @Nullable Move order;

  private Session(Game game, Level level, @Nullable Recording replay) {
    this.game = game;
    this.replay = replay;
    bots = new Bots(game.world());
    game.begin(level);
  }

  /** Begins a level, with a person in each seat. */
  public static Session live(Game game, Level level) {
    return new Session(game, level, null);
  }

  /** Plays a recording, in a game that has its seed. */
  public static Session replaying(Game game, Recording recording) {
    return new Session(game, recording.level(), recording);
  }

  public Game game() {
    return game;
  }

  public boolean isReplay() {
    return replay != null;
  }

  public boolean isBot(int seat) {
    return isBot[seat];
  }

  public void seatBot(int seat, boolean bot) {
    isBot[seat] = bot;
  }

  /** Makes the next tick start from the last checkpoint. */
  public void retry() {
    order = new Move(Helm.IDLE, Helm.IDLE, true, null);
  }

  /** Makes the next tick the first of a level. */
  public void begin(Level level) {
    order = new Move(Helm.IDLE, Helm.IDLE, false, level);
  }

  /** Tells whether a retry or a new level is yet to happen. */
  public boolean hasOrder() {
    return order != null;
  }

  /** Runs one tick. The helm of a seat that a bot has is ignored. */
  public void step(Helm first, Helm second) {
    long tick = game.ticks();
    Move move =
        replay != null ? replay.get((int) tick) : order != null ? order : moveOf(first, second);
    order = null;
    game.step(move);
    if (recording != null && tick < Recording.MAX_TICKS) {
      recording.put((int) tick, move);
      if (game.ticks() == Recording.MAX_TICKS) {
        recording.end(Recording.MAX_TICKS, game.hash());
      }
    }
  }

  private Move moveOf(Helm first, Helm second) {
    List<Helm> helms = bots.fill(isBot[0] ? null : first, isBot[1] ? null : second);
    return new Move(helms.get(0), helms.get(1));
  }

  /** Keeps every move. Call it before the first. */
  public void record() {
    recording = new Recording(game.stage().level(), game.seed());
  }

  /** Returns the moves up to now, or the first {@link Recording#MAX_TICKS} of them. */
  public Recording recording() {
    if (recording == null) {
      throw new IllegalStateException(
          "This game was not recorded. Call record() before its first tick.");
    }
    if (game.ticks() < Recording.MAX_TICKS) {
      recording.end((int) game.ticks(), game.hash());
    }
    return recording;
  }
}
