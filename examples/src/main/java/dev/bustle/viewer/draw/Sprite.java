package dev.bustle.viewer.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A picture that is painted in code, on the square from -1 to 1. It points along +x, and its white
 * takes the colour that it is drawn with. Keep sprites in constants.
 */
public final class Sprite {
  public static final Sprite SQUARE =
      new Sprite(pen -> pen.fill(new Rectangle2D.Float(-2, -2, 4, 4)));
  public static final Sprite DISC = new Sprite(pen -> pen.fill(circle(0, 0, 0.97f)));
  public static final Sprite RING =
      new Sprite(
          pen -> {
            pen.setStroke(new BasicStroke(0.09f));
            pen.draw(circle(0, 0, 0.92f));
          });

  /** A spot that fades to its edge: light, smoke, and when stretched a spark or a beam. */
  public static final Sprite GLOW =
      new Sprite(
          pen -> {
            float[] stops = {0, 0.15f, 0.4f, 0.7f, 1};
            pen.setPaint(new RadialGradientPaint(0, 0, 1, stops, whites(255, 200, 80, 18, 0)));
            pen.fill(circle(0, 0, 1));
          });

  /** A line along x that fades to its sides. */
  public static final Sprite RAY =
      new Sprite(
          pen -> {
            float[] stops = {0, 0.25f, 0.42f, 0.5f, 0.58f, 0.75f, 1};
            pen.setPaint(
                new LinearGradientPaint(0, -1, 0, 1, stops, whites(0, 50, 210, 255, 210, 50, 0)));
            pen.fill(new Rectangle2D.Float(-2, -2, 4, 4));
          });

  static final int PIXELS = 128;

  private final Consumer<Graphics2D> painter;

  /** The painter gets a smoothing pen, set to white. */
  public Sprite(Consumer<Graphics2D> painter) {
    this.painter = painter;
  }

  public static Ellipse2D circle(float x, float y, float radius) {
    return new Ellipse2D.Float(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /** Returns the polygon of x, y pairs and their mirror images in the x axis. */
  public static Path2D mirrored(double... xy) {
    Path2D path = new Path2D.Double();
    path.moveTo(xy[0], xy[1]);
    for (int i = 2; i < xy.length; i += 2) {
      path.lineTo(xy[i], xy[i + 1]);
    }
    for (int i = xy.length - 2; i >= 0; i -= 2) {
      path.lineTo(xy[i], -xy[i + 1]);
    }
    path.closePath();
    return path;
  }

  private static Color[] whites(int... opacities) {
    return IntStream.of(opacities).mapToObj(a -> new Color(255, 255, 255, a)).toArray(Color[]::new);
  }

  /** Returns its rows of premultiplied pixels. */
  int[] paint(int pixels) {
    BufferedImage picture = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB_PRE);
    Graphics2D pen = picture.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(pixels / 2.0, pixels / 2.0);
    pen.translate(1, 1);
    pen.setColor(Color.WHITE);
    painter.accept(pen);
    pen.dispose();
    return (int[]) picture.getRaster().getDataElements(0, 0, pixels, pixels, null);
  }
}
