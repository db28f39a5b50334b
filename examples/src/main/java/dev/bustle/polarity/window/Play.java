package dev.bustle.polarity.window;

import dev.bustle.backend.Backend;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.drawing.Picture;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import dev.bustle.viewer.Simulation;
import dev.bustle.viewer.sound.Speaker;
import java.util.List;

/** A session as a window steps it: each tick reads the pilots, and sets off effects and sounds. */
final class Play implements Simulation {
  private static final long SNAPSHOT_BYTES = 256 << 10;

  private final Session session;
  private final Game game;
  private final List<Pilot> pilots;
  private final Picture picture;
  private final Sounds sounds;

  Play(Session session, List<Pilot> pilots, Speaker speaker) {
    this.session = session;
    this.pilots = pilots;
    game = session.game();
    picture = new Picture(game.world());
    sounds = new Sounds(game.world(), speaker);
  }

  Picture picture() {
    return picture;
  }

  @Override
  public void step() {
    Helm first = pilots.get(0).take();
    Helm second = pilots.get(1).take();
    // Someone who flies with a bot may use either set of controls.
    Helm either =
        new Helm(
            first.x() + second.x(),
            first.y() + second.y(),
            first.fire() || second.fire(),
            first.flip() || second.flip());
    session.step(session.isBot(1) ? either : first, session.isBot(0) ? either : second);
    picture.afterTick();
    sounds.afterTick();
  }

  @Override
  public double tickRate() {
    return Arena.TICKS_PER_SECOND;
  }

  @Override
  public long ticks() {
    return game.ticks();
  }

  @Override
  public long hash() {
    return game.hash();
  }

  @Override
  public Runnable snapshot() {
    return game.snapshot();
  }

  @Override
  public long snapshotBytes() {
    return SNAPSHOT_BYTES;
  }

  @Override
  public Backend backend() {
    return game.backend();
  }

  @Override
  public void useBackend(Backend backend) {
    game.useBackend(backend);
  }
}
