package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.entities.Query1;
import dev.bustle.polarity.Game;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Enemy;
import dev.bustle.polarity.state.Tags;
import dev.bustle.viewer.draw.SpritePicture;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;

/** Watches a game with no window, and keeps a picture of its busiest moment. */
public final class Highlight {
  private static final int TICKS_BETWEEN_LOOKS = 20;

  private final Game game;
  private final Picture picture;
  private final Query1<Motion> sights;
  private SpritePicture kept = new SpritePicture();
  private int mostSights = -1;
  private long tick;

  public Highlight(Game game) {
    this.game = game;
    picture = new Picture(game.world());
    sights = game.world().query().read(Motion.class).any(Enemy.class, Tags.Hostile.class);
  }

  public void afterTick() {
    picture.afterTick();
    if (game.ticks() % TICKS_BETWEEN_LOOKS == 0) {
      int[] seen = {0};
      sights.forEach(at -> seen[0] += Arena.holds(at, -3) ? 1 : 0);
      if (seen[0] > mostSights) {
        mostSights = seen[0];
        keepThePresent();
      }
    }
  }

  /** Replaces the picture with one of this tick. */
  public void keepThePresent() {
    kept = new SpritePicture();
    picture.paint(kept, 1);
    tick = game.ticks();
  }

  /** Returns the tick of the picture. */
  public long tick() {
    return tick;
  }

  public void write(OutputStream png) throws IOException {
    if (mostSights < 0) {
      keepThePresent();
    }
    ImageIO.write(Picture.develop(kept), "png", png);
  }
}
