package dev.bustle.flock;

import dev.bustle.ai.Flock;
import dev.bustle.viewer.gl.Colours;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Draws a flock from above, with no OpenGL. Each bird is a streak, and lower ones are dimmer. */
public final class FlockPicture {
  private static final int PIXELS = 1200;
  private static final float STREAK_SECONDS = 0.12f;

  private FlockPicture() {}

  public static BufferedImage draw(Flock flock) {
    BirdView birds = new BirdView();
    birds.read(flock);
    float[] p = birds.positions;
    float[] v = birds.velocities;
    double reach =
        2 + IntStream.range(0, p.length).mapToDouble(i -> Math.abs(p[i])).max().orElse(0);
    double scale = PIXELS / (2 * reach);
    BufferedImage picture = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.setColor(new Color(Colours.NIGHT));
    pen.fillRect(0, 0, PIXELS, PIXELS);
    pen.scale(scale, scale);
    pen.translate(reach, reach);
    pen.setStroke(new BasicStroke((float) Math.max(0.14, 1 / scale)));
    IntStream.range(0, flock.size())
        .mapToObj(bird -> 3 * bird)
        .sorted(Comparator.comparingDouble(at -> p[at + 1]))
        .forEachOrdered(
            at -> {
              float depth = (float) Math.max(0, Math.min(0.85, -1.2 * p[at + 1] / reach));
              pen.setColor(new Color(Colours.mix(birds.colour(at), Colours.NIGHT, depth)));
              float tailX = p[at] - v[at] * STREAK_SECONDS;
              float tailZ = p[at + 2] - v[at + 2] * STREAK_SECONDS;
              pen.draw(new Line2D.Float(p[at], p[at + 2], tailX, tailZ));
            });
    pen.dispose();
    return picture;
  }
}
