package dev.bustle.polarity.drawing;

import dev.bustle.ai.Motion;
import dev.bustle.polarity.state.Polarity;
import dev.bustle.viewer.draw.Easel;
import dev.bustle.viewer.draw.Sprite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** The sprites that carry polarity by their shape: azure is round, and amber is a diamond. */
final class Marks {
  private static final Sprite DIAMOND = new Sprite(pen -> pen.fill(diamond(0.98)));

  private static final Sprite DIAMOND_FRAME = new Sprite(pen -> frame(pen, diamond(0.9)));
  private static final Sprite ROUND_FRAME =
      new Sprite(pen -> frame(pen, Sprite.circle(0, 0, 0.76f)));

  private static final Sprite ROUND_SHOT =
      new Sprite(
          pen -> {
            pen.fill(new RoundRectangle2D.Float(0.3f, -0.6f, 0.66f, 1.2f, 0.66f, 1.2f));
            pen.setPaint(
                new GradientPaint(-1, 0, new Color(255, 255, 255, 0), 0.6f, 0, Color.WHITE));
            pen.fill(new Rectangle2D.Float(-1, -0.3f, 1.6f, 0.6f));
          });

  private static final Sprite POINTED_SHOT =
      new Sprite(
          pen -> {
            pen.fill(Sprite.mirrored(1, 0, 0.25, 0.95, 0.45, 0));
            pen.setPaint(
                new GradientPaint(-1, 0, new Color(255, 255, 255, 0), 0.6f, 0, Color.WHITE));
            pen.fill(Sprite.mirrored(0.7, 0, 0.3, 0.3, -1, 0.05));
          });

  private Marks() {}

  static Sprite solid(Polarity polarity) {
    return polarity == Polarity.AZURE ? Sprite.DISC : DIAMOND;
  }

  static Sprite frame(Polarity polarity) {
    return polarity == Polarity.AZURE ? ROUND_FRAME : DIAMOND_FRAME;
  }

  static Sprite shot(Polarity polarity) {
    return polarity == Polarity.AZURE ? ROUND_SHOT : POINTED_SHOT;
  }

  /** Adds a bright mark with a dark rim, which reads on any background. */
  static void gem(Easel easel, Polarity polarity, float x, float y, float size) {
    float side = polarity == Polarity.AZURE ? size : 1.3f * size;
    easel.add(solid(polarity), x, y, 1.25f * side, 1.25f * side, 0, 0xe0050510);
    easel.add(solid(polarity), x, y, side, side, 0, Palette.of(polarity));
    easel.add(solid(polarity), x, y, 0.55f * side, 0.55f * side, 0, Palette.pale(polarity, 0.9f));
  }

  /** Adds a circle of dots, of which a share is shown, clockwise from the top. */
  static void dial(
      Easel easel, Motion at, float radius, int dots, float share, float size, int colour) {
    for (int dot = 0; dot < Math.ceil(share * dots); dot++) {
      double angle = 2 * Math.PI * dot / dots;
      easel.shine(
          Sprite.DISC,
          at.x() + radius * (float) Math.sin(angle),
          at.y() + radius * (float) Math.cos(angle),
          size,
          size,
          0,
          colour);
    }
  }

  private static Path2D diamond(double reach) {
    return Sprite.mirrored(reach, 0, 0, reach, -reach, 0);
  }

  private static void frame(Graphics2D pen, java.awt.Shape outline) {
    pen.setColor(new Color(255, 255, 255, 26));
    pen.fill(outline);
    pen.setColor(new Color(255, 255, 255, 60));
    pen.setStroke(new BasicStroke(0.13f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    pen.draw(outline);
    pen.setColor(Color.WHITE);
    pen.setStroke(new BasicStroke(0.045f));
    pen.draw(outline);
  }
}
