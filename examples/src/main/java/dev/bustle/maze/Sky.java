package dev.bustle.maze;

import dev.bustle.viewer.camera.Camera;
import dev.bustle.viewer.draw.Sprites;
import dev.bustle.viewer.gl.Colours;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** Stars, which show how the view turns, and a halo behind the maze. */
final class Sky {
  static final float DISTANCE = 300;

  private static final int STARS = 1500;

  private Sky() {}

  static void draw(Sprites sprites, Camera camera, float radius, int halo) {
    SplittableRandom random = new SplittableRandom(1);
    Vector3f star = new Vector3f();
    for (int i = 0; i < STARS; i++) {
      star.set(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      star.normalize(DISTANCE).add(camera.eye());
      float brightness = random.nextFloat() * random.nextFloat();
      int colour =
          Colours.fade(Colours.mix(Colours.WHITE, halo, random.nextFloat(0.6f)), 0.3f + brightness);
      sprites.atZ(star.z).glow(star.x, star.y, 0.6f + 1.3f * brightness, colour);
    }
    sprites.atZ(0).glow(0, 0, 2.6f * radius, Colours.fade(halo, 0.5f));
    sprites.draw(camera);
  }
}
