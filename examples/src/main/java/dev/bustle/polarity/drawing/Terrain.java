package dev.bustle.polarity.drawing;

import static java.util.Objects.requireNonNull;

import dev.bustle.polarity.state.Level;
import dev.bustle.support.Hashes;
import dev.bustle.viewer.draw.Sprite;
import dev.bustle.viewer.gl.Colours;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sprites of scenery and of the sky. */
final class Terrain {
  static final Sprite PLANET =
      shaded(
          (x, y) -> {
            double bands = rough(0.9 * x + 0.25 * rough(3 * x, 3 * y, 3), 5 * y + x * x * y, 2);
            double rim = Math.pow(Math.min(1, x * x + y * y), 6);
            return grey(
                lit(x, y) * (0.35 + 0.65 * bands + 0.5 * rim), 70 * (0.98 - Math.hypot(x, y)));
          });

  /** A planet's air, which is brightest at its edge. */
  static final Sprite HAZE =
      shaded(
          (x, y) -> {
            double height = Math.hypot(x, y) - 0.87;
            return grey(
                1,
                height > 0 ? Math.exp(-40 * height) - 0.01 : 0.15 + 0.85 * Math.exp(16 * height));
          });

  static final Sprite ROCK =
      shaded(
          (x, y) -> {
            double relief = rough(3 * x - 0.06, 3 * y + 0.06, 4) - rough(3 * x, 3 * y, 4);
            double edge = 0.86 + 0.17 * rough(2 * x, 2 * y, 5) - Math.hypot(x, y);
            return grey(
                0.16
                    + 0.6 * lit(x, y)
                    - 2.6 * relief * (0.3 + lit(x, y))
                    + 0.5 * Math.exp(-30 * edge),
                70 * edge);
          });

  static final Sprite PANEL = new Sprite(pen -> panel(pen, false));
  static final Sprite VENT = new Sprite(pen -> panel(pen, true));

  /** Clear in the middle, and solid in the corners. */
  static final Sprite VIGNETTE = shaded((x, y) -> grey(1, Math.pow((x * x + y * y) / 2, 1.6)));

  private static final int PIXELS = 256;

  private interface Shader {
    int colourAt(double x, double y);
  }

  private static final Map<Palette.Sky, Sprite> NEBULAS =
      Stream.of(Level.values())
          .map(Palette::skyOf)
          .collect(Collectors.toUnmodifiableMap(sky -> sky, Terrain::paintNebula));

  private Terrain() {}

  /**
   * Returns a sky with its clouds, whose right edge goes on at its left. One layer is cheap to
   * draw.
   */
  static Sprite nebula(Palette.Sky sky) {
    return requireNonNull(NEBULAS.get(sky));
  }

  private static Sprite paintNebula(Palette.Sky sky) {
    int seed = sky.cloud();
    return shaded(
        (x, y) ->
            Colours.mix(
                Colours.mix(sky.space(), sky.cloud(), cloud(x, y, seed)),
                sky.haze(),
                0.8f * cloud(x, y, seed + 1)));
  }

  private static float cloud(double x, double y, int seed) {
    double share = ease((x + 1) / 2);
    double thickness = (1 - share) * swirl(x + 2, y, seed) + share * swirl(x, y, seed);
    return 0.55f * (float) Math.pow(Math.max(0, Math.min(1, 2.6 * thickness - 0.85)), 1.8);
  }

  /** Turns and bends the noise, whose grid would show in a cloud. */
  private static double swirl(double x, double y, int seed) {
    double bend = 0.8 * smooth(4 * x + 50, 3 * y + 50, seed);
    return rough(2.4 * x + y + bend, 1.4 * y - 1.6 * x + bend, seed);
  }

  private static Sprite shaded(Shader shader) {
    return new Sprite(
        pen -> {
          BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_ARGB);
          for (int row = 0; row < PIXELS; row++) {
            for (int column = 0; column < PIXELS; column++) {
              image.setRGB(
                  column,
                  row,
                  shader.colourAt((2 * column + 1.0) / PIXELS - 1, (2 * row + 1.0) / PIXELS - 1));
            }
          }
          pen.drawImage(image, -1, -1, 2, 2, null);
        });
  }

  private static int grey(double light, double opacity) {
    return Colours.fade(Colours.mix(0xff000000, Colours.WHITE, (float) light), (float) opacity);
  }

  /** Returns the light on a ball, from above and behind the ships. */
  private static double lit(double x, double y) {
    return Math.max(0.03, -0.6 * x + 0.55 * y + 0.55 * Math.sqrt(Math.max(0, 1 - x * x - y * y)));
  }

  /** Returns noise of five octaves, from 0 to 1. */
  private static double rough(double x, double y, int seed) {
    double sum = 0;
    for (int scale = 1; scale <= 16; scale *= 2) {
      sum += smooth(x * scale + 50, y * scale + 50, seed + 10 * scale) / scale;
    }
    return sum * 16 / 31;
  }

  private static double smooth(double x, double y, int seed) {
    int column = (int) Math.floor(x);
    int row = (int) Math.floor(y);
    double across = ease(x - column);
    double below =
        (1 - across) * Hashes.fraction(seed, column, row)
            + across * Hashes.fraction(seed, column + 1, row);
    double above =
        (1 - across) * Hashes.fraction(seed, column, row + 1)
            + across * Hashes.fraction(seed, column + 1, row + 1);
    return below + ease(y - row) * (above - below);
  }

  private static double ease(double t) {
    return t * t * (3 - 2 * t);
  }

  private static void panel(Graphics2D pen, boolean vented) {
    pen.setColor(new Color(0x1a1a1a));
    pen.fill(new Rectangle2D.Float(-2, -2, 4, 4));
    pen.setPaint(new GradientPaint(-1, 1, new Color(0x666666), 1, -1, new Color(0x383838)));
    pen.fill(new RoundRectangle2D.Float(-0.95f, -0.95f, 1.9f, 1.9f, 0.15f, 0.15f));
    pen.setColor(new Color(0x909090));
    for (int corner = 0; corner < 4; corner++) {
      pen.fill(Sprite.circle(corner % 2 * 1.56f - 0.78f, corner < 2 ? 0.78f : -0.78f, 0.05f));
    }
    pen.setColor(new Color(0x202020));
    if (vented) {
      for (int slot = -2; slot <= 2; slot++) {
        pen.fill(new Rectangle2D.Float(-0.55f, 0.24f * slot - 0.06f, 1.1f, 0.12f));
      }
    } else {
      pen.fill(new Rectangle2D.Float(-0.95f, 0.3f, 1.9f, 0.04f));
      pen.fill(new Rectangle2D.Float(0.3f, -0.95f, 0.04f, 1.25f));
    }
  }
}
