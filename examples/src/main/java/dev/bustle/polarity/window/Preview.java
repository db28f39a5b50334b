package dev.bustle.polarity.window;

import dev.bustle.backend.Backend;
import dev.bustle.entities.World;
import dev.bustle.jobs.JobSystem;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.Session;
import dev.bustle.polarity.drawing.Picture;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Helm;
import dev.bustle.polarity.state.Level;
import dev.bustle.polarity.state.Outcome;
import dev.bustle.polarity.state.Stage;
import dev.bustle.viewer.draw.Easel;

/** Two bots that play the level under the menu's cursor, in a world of their own. */
final class Preview implements AutoCloseable {
  private static final int MOST_TICKS_A_FRAME = 4;

  /** It starts this far in, where there is something to see. */
  private static final int OPENING_TICKS = 120;

  private final World world;
  private final Session session;
  private final Picture picture;
  private float owed;

  Preview(JobSystem jobs, Backend backend) {
    world = World.create(jobs);
    session = Session.live(new Game(world, 0, backend), Level.PATROLS);
    session.seatBot(0, true);
    session.seatBot(1, true);
    picture = new Picture(world);
  }

  void play(Level level, float seconds) {
    Stage stage = session.game().stage();
    if (stage.level() != level || stage.outcome() != Outcome.RUNNING) {
      session.begin(level);
      step();
    }
    while (world.ticks() < OPENING_TICKS) {
      step();
    }
    for (owed = Math.min(MOST_TICKS_A_FRAME, owed + seconds / Arena.DT); owed >= 1; owed--) {
      step();
    }
  }

  void paint(Easel easel) {
    picture.paint(easel, owed);
  }

  private void step() {
    session.step(Helm.IDLE, Helm.IDLE);
    picture.afterTick();
  }

  @Override
  public void close() {
    world.close();
  }
}
