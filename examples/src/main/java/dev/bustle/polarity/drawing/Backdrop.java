package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.polarity.state.Arena;
import dev.bustle.polarity.state.Stage;
import dev.bustle.support.Hashes;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/** The sky: clouds, a planet, far rocks and stars, each layer sliding by at its own pace. */
final class Backdrop {
  private static final int STARS = 170;
  private static final float NEBULA_WIDTH = 40;
  private static final int FAR_ROCKS = 9;

  private final Frame frame;
  private final int seed;
  private final float travelled;

  private Backdrop(Frame frame, Stage stage) {
    this.frame = frame;
    seed = stage.level().number();
    travelled = stage.travelled() - stage.speed() * frame.behind();
  }

  static void paint(Frame frame, Stage stage) {
    Backdrop backdrop = new Backdrop(frame, stage);

    backdrop.clouds();
    backdrop.stars(0, STARS * 2 / 3, stage.speed());
    backdrop.planet();
    backdrop.farRocks();
    backdrop.stars(STARS * 2 / 3, STARS, stage.speed());
  }

  private void clouds() {
    float left = -(0.06f * travelled % NEBULA_WIDTH);
    for (int tile = 0; tile < 2; tile++) {
      frame
          .easel()
          .add(
              Terrain.nebula(frame.sky()),
              left + (tile + 0.5f) * NEBULA_WIDTH,
              0,
              NEBULA_WIDTH + 0.02f,
              2 * Arena.TOP,
              0,
              Colours.WHITE);
    }
  }

  private void planet() {
    // It is too large and too hazy to be taken for a rock.
    float size = 17 + 5 * draw(0, 2);
    Motion at = Motion.at(slide(0.7f, 0.09f, 14), -3 - 0.4f * size, 0);

    frame.add(
        Terrain.PLANET, at, size, 0, Colours.mix(frame.sky().space(), frame.sky().planet(), 0.5f));
    frame.shine(Terrain.HAZE, at, 1.12f * size, 0, Colours.fade(frame.sky().planet(), 0.3f));
  }

  private void farRocks() {
    for (int i = 0; i < FAR_ROCKS; i++) {
      float size = 0.3f + 0.5f * draw(i, 3);
      Motion at =
          Motion.at(slide(draw(i, 4), 0.4f * size, 6), 2 * Arena.TOP * (draw(i, 5) - 0.5f), 0);
      frame.add(Terrain.ROCK, at, size, 0, Colours.fade(frame.sky().planet(), 0.3f));
    }
  }

  /** The later a star, the nearer: brighter, faster, and longer at speed. */
  private void stars(int from, int to, float speed) {
    for (int i = from; i < to; i++) {
      float near = (float) Math.pow((double) i / STARS, 3);
      float pace = 0.03f + 0.6f * near;
      float size = 0.12f + 0.1f * near;
      float twinkle = 0.75f + 0.25f * frame.pulse(0.3f + draw(i, 8));
      frame
          .easel()
          .shine(
              Sprite.GLOW,
              slide(draw(i, 6), pace, 1),
              2 * Arena.TOP * (draw(i, 7) - 0.5f),
              size + 0.012f * speed * speed * near,
              size,
              0,
              Colours.fade(0xffdde4ff, twinkle * (0.5f + 0.3f * near)));
    }
  }

  /** Returns the x of something that starts a share of the way across, and comes round again. */
  private float slide(float start, float pace, float margin) {
    float span = Arena.WIDTH + 2 * margin;
    float x = start * span - pace * travelled;
    return x - span * (float) Math.floor(x / span) - margin;
  }

  private float draw(int thing, int what) {
    return (float) Hashes.fraction(seed, thing, what);
  }
}
