package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;

/**
 * What every painter needs for one picture.
 *
 * @param behind the seconds by which the picture is earlier than the world
 * @param time the game's seconds, for things that pulse and turn
 */
record Frame(Easel easel, float behind, float time, Palette.Sky sky) {
  /** Returns where something is drawn, which is between its last two ticks. */
  Motion place(Motion motion) {
    Motion place = motion.copy();
    place.coast(-behind);
    return place;
  }

  /** Swings from 0 to 1 and back, so many times a second. */
  float pulse(float hertz) {
    return 0.5f + 0.5f * (float) Math.sin(2 * Math.PI * hertz * time);
  }

  void add(Sprite sprite, Motion at, float size, float angle, int colour) {
    easel.add(sprite, at.x(), at.y(), size, size, angle, colour);
  }

  void shine(Sprite sprite, Motion at, float size, float angle, int colour) {
    easel.shine(sprite, at.x(), at.y(), size, size, angle, colour);
  }

  void glow(Motion at, float radius, int colour, float opacity) {
    easel.glow(at.x(), at.y(), radius, Colours.fade(colour, opacity));
  }
}
